package dev.featwright.conformance.model;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javax.sql.DataSource;

/** A feature set under test, in all its versions. */
enum Subject {
    PLAIN(PlainFeatureSet::on, ChangedPlainFeatureSet::on, ExtendedPlainFeatureSet::on),
    UPDATED_AT(EditedFeatureSet::on, ChangedEditedFeatureSet::on, ExtendedEditedFeatureSet::on),
    EVENT_TIME(TimedFeatureSet::on, ChangedTimedFeatureSet::on, ExtendedTimedFeatureSet::on),
    NUMBERED_EVENTS(NumberedFeatureSet::on, ChangedNumberedFeatureSet::on, null),
    CODED_EVENTS(CodedFeatureSet::on, ChangedCodedFeatureSet::on, ExtendedCodedFeatureSet::on),
    COMPOSITE_EVENTS(LanedFeatureSet::on, null, ExtendedLanedFeatureSet::on);

    private interface EntryPoint extends Function<DataSource, Pipeline<?, ?, ?>> {}

    @SuppressWarnings("ImmutableEnumChecker")
    private final Map<Version, EntryPoint> versions = new EnumMap<>(Version.class);

    Subject(EntryPoint original, EntryPoint changed, EntryPoint extended) {
        versions.put(Version.ORIGINAL, original);
        versions.put(Version.CHANGED, changed);
        versions.put(Version.EXTENDED, extended);
        versions.values().removeIf(Objects::isNull);
    }

    List<Version> versions() {
        return List.copyOf(versions.keySet());
    }

    Pipeline<?, ?, ?> on(DataSource database, Version version) {
        return versions.get(version).apply(database);
    }

    boolean merges() {
        return this == NUMBERED_EVENTS || this == CODED_EVENTS || this == COMPOSITE_EVENTS;
    }

    /** The column that tells stored rows apart. With history, the id stands for the key and the time. */
    String rowColumn() {
        return this == PLAIN || this == EVENT_TIME ? "id" : "account";
    }

    /** Which stored row an entry goes into. */
    String rowOf(Entry entry) {
        return rowColumn().equals("id") ? String.valueOf(entry.id()) : entry.account();
    }

    /** The order of the entries of one stored row. */
    Comparator<Entry> order() {
        return switch (this) {
            case PLAIN, UPDATED_AT, EVENT_TIME -> Comparator.comparingLong(Entry::moment);
            case NUMBERED_EVENTS -> Comparator.comparingLong(Entry::id);
            case CODED_EVENTS -> Comparator.comparing(Entry::code);
            case COMPOSITE_EVENTS -> Comparator.comparingInt(Entry::lane).thenComparing(Entry::code);
        };
    }

    /** A fetch that looks back just far enough, if the set can have a watermark. */
    Fetch cheapFetch() {
        return switch (this) {
            case UPDATED_AT, EVENT_TIME -> Fetch.sinceWatermark(Duration.of(Source.MOST_LATENESS, ChronoUnit.MICROS));
            case NUMBERED_EVENTS -> Fetch.sinceWatermark(Source.MOST_LATENESS);
            case PLAIN, CODED_EVENTS, COMPOSITE_EVENTS -> Fetch.DELTA;
        };
    }
}
