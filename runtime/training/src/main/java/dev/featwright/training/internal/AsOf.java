package dev.featwright.training.internal;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.value.Micros;
import dev.featwright.runtime.spi.Aggregation;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which stored row of a key a spine row gets. Of those whose {@link #dated} is from {@link #earliest} to {@link #latest},
 * and whose {@link #edited} is not after {@link #latest}, it is the one that is dated last. A spine row without a time
 * gets none, unless the set has no time either.
 *
 * <p>Times are compared as <em>ticks</em>: an integer as it is, and anything else as microseconds since 1970 in UTC. A
 * date stands for its first moment, except that a day's edit and a day's totals are known only at its end.
 */
public final class AsOf {

    private static final long LONGER_THAN_ANY_PERIOD = 400 * Micros.PER_DAY;

    private final Optional<Column> dated;
    private final Optional<Column> edited;
    private final Aggregation.@Nullable Calendar calendar;
    private final int periodsBack;
    private final long maxAge;
    private final boolean totalsDays;
    private final boolean hasInstants;

    private AsOf(JoinSpec join, Optional<Column> dated, Optional<Column> edited) {
        this.dated = dated;
        this.edited = edited;
        this.calendar = join.set().aggregation().map(Aggregation::calendar).orElse(null);
        this.periodsBack = join.labels() ? 0 : 1;
        this.maxAge = join.maxAge().map(JoinSpec.Age::length).orElse(Long.MAX_VALUE);
        this.totalsDays = join.set().layout().merges && dated.orElseThrow().type() == ValueType.DATE;
        Optional<Column> factTime =
                join.set().aggregation().flatMap(facts -> facts.facts().eventTime());
        this.hasInstants = Stream.of(factTime, dated, edited)
                .flatMap(Optional::stream)
                .anyMatch(time -> time.type() == ValueType.INSTANT);
    }

    /** Refuses a set that cannot tell what was known at a time. */
    static AsOf of(JoinSpec join) {
        FeatureSetDefinition<?, ?, ?> set = join.set();
        Refusals.refuseIf(set.key().size() == 0, join.name() + " has no key to join it by.");
        Refusals.refuseIf(
                set.layout().merges && set.eventTime().isEmpty(),
                join.name()
                        + " keeps merged totals without history, so they hold events from after a spine row's time. "
                        + "Aggregate those events with a @FactSet, and join that.");
        Optional<Column> edited = set.updatedAt().filter(column -> !join.laterEdits());
        Optional<Column> dated = set.eventTime().or(() -> edited);
        edited.ifPresent(column -> Refusals.refuseIf(
                column.type().isDated() != dated.orElseThrow().type().isDated(),
                "The eventTime and the updatedAt of " + join.name()
                        + " cannot be compared, so nothing tells when a row "
                        + "was corrected. withLaterEdits takes corrections whenever they were made."));
        join.maxAge().ifPresent(age -> checkAge(join, age, dated));
        return new AsOf(join, dated, edited);
    }

    private static void checkAge(JoinSpec join, JoinSpec.Age age, Optional<Column> dated) {
        Refusals.refuseIf(join.labels(), "The labels of " + join.name() + " lie ahead, so they take no maxAge.");
        Refusals.refuseIf(dated.isEmpty(), "The rows of " + join.name() + " have no time, so they take no maxAge.");
        Column time = dated.orElseThrow();
        Refusals.refuseIf(
                time.type().isDated() != age.isDuration(),
                "The maxAge of " + join.name() + " must be " + (age.isDuration() ? "an integer" : "a duration")
                        + ", as its " + time.name() + " is a " + time.type().javaName() + ".");
    }

    /** The column that says when a row holds from: {@code eventTime}, the period's start, or else {@code updatedAt}. */
    public Optional<Column> dated() {
        return dated;
    }

    /** The column that says when a row got the values that it has. */
    public Optional<Column> edited() {
        return edited;
    }

    /** Whether a spine's time of this type lacks a zone that the set needs. A fact set has its own for dates. */
    boolean needsZoneFor(ValueType type) {
        return hasInstants && (type == ValueType.DATE_TIME || (type == ValueType.DATE && calendar == null));
    }

    /** Whether a date and its midnight in UTC may get different rows. */
    boolean hasOwnDays() {
        return calendar != null && calendar.isZoned();
    }

    /** A time as a batch holds it, in ticks. */
    public static long ticks(ValueType type, long time) {
        return type == ValueType.DATE ? time * Micros.PER_DAY : time;
    }

    /** The tick from which an edit is known. One that has only a date may have been made at any time of that day. */
    public static long knownFrom(ValueType type, long edited) {
        return ticks(type, type == ValueType.DATE ? edited + 1 : edited);
    }

    /** The last time, as a batch holds it, that is not after a tick. */
    public static long floor(ValueType type, long ticks) {
        return type == ValueType.DATE ? Math.floorDiv(ticks, Micros.PER_DAY) : ticks;
    }

    /**
     * For a spine row's time: that time or, in a fact set, the start of the one period that it gets. For totals by date it
     * is a day earlier, as those of its own day hold later events.
     */
    public long latest(ValueType type, long time) {
        if (calendar == null) {
            return ticks(type, time) - (totalsDays ? Micros.PER_DAY : 0);
        }
        long period = calendar.periodAt(moment(calendar, type, time)) - periodsBack;
        return ticks(dated.orElseThrow().type(), calendar.startOf(period));
    }

    /** No other period stands in for one that has no row. Its sums and windows would be those of another time. */
    public long earliest(ValueType type, long time, long latest) {
        if (calendar == null) {
            return latest < Long.MIN_VALUE + maxAge || maxAge == Long.MAX_VALUE ? Long.MIN_VALUE : latest - maxAge;
        }
        long moment = moment(calendar, type, time);
        boolean tooOld =
                maxAge < LONGER_THAN_ANY_PERIOD && calendar.periodAt(moment - maxAge - 1) == calendar.periodAt(moment);
        return tooOld ? Long.MAX_VALUE : latest;
    }

    private static long moment(Aggregation.Calendar calendar, ValueType type, long time) {
        return type == ValueType.DATE ? calendar.firstMomentOf(time) : time;
    }
}
