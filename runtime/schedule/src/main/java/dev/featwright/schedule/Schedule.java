package dev.featwright.schedule;

import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * When to run: a cron expression in a zone. It is immutable and thread-safe, and each option returns a new one.
 *
 * <p>Where the zone's clocks change, a schedule that runs in every hour keeps its pace. Any other runs once for the
 * times that are skipped, at the change, and only at the first of a time that comes twice.
 */
public final class Schedule {

    private final String expression;
    private final Cron cron;
    private final ZoneId zone;
    private final boolean runsAtStart;
    private final List<Consumer<? super ScheduledRun>> listeners;

    private Schedule(
            String expression,
            Cron cron,
            ZoneId zone,
            boolean runsAtStart,
            List<Consumer<? super ScheduledRun>> listeners) {
        this.expression = expression;
        this.cron = cron;
        this.zone = zone;
        this.runsAtStart = runsAtStart;
        this.listeners = listeners;
    }

    /**
     * Takes a crontab's five fields, those with the second before them, or a nickname such as {@code @daily}.
     *
     * @throws IllegalArgumentException if the expression is malformed, or names a day that never comes
     */
    public static Schedule cron(String expression, ZoneId zone) {
        return new Schedule(expression.strip(), Cron.parse(expression), Objects.requireNonNull(zone), false, List.of());
    }

    /** Also runs when it is started, which makes up for the times that passed while no process was there. */
    public Schedule runAtStart(boolean run) {
        return new Schedule(expression, cron, zone, run, listeners);
    }

    /** Adds a listener, which is told of each run when it has ended, on the schedule's thread. */
    public Schedule listener(Consumer<? super ScheduledRun> added) {
        List<Consumer<? super ScheduledRun>> all = new ArrayList<>(listeners);
        all.add(added);
        return new Schedule(expression, cron, zone, runsAtStart, List.copyOf(all));
    }

    /** The first of its times that is later than this one. */
    public Instant next(Instant after) {
        return cron.isInEveryHour() ? nextReading(after) : nextTimeOfDay(after);
    }

    /** Runs the task, such as {@code pipeline::run}, at each time, on a thread that keeps the JVM alive until it is closed. */
    public Scheduler start(Runnable task) {
        return start(task, InstantSource.system());
    }

    Scheduler start(Runnable task, InstantSource clock) {
        Objects.requireNonNull(task);
        return Scheduler.start(new Timetable(this, clock, runsAtStart), task, listeners);
    }

    @Override
    public String toString() {
        return expression + " in " + (zone.equals(ZoneOffset.UTC) ? "UTC" : zone);
    }

    /** The next moment at which the zone's clocks show a match, whether or not they have shown it before. */
    private Instant nextReading(Instant after) {
        Instant earliest = after.plusSeconds(1);
        ZoneOffset offset = zone.getRules().getOffset(earliest);
        Instant next = cron.after(LocalDateTime.ofInstant(after, offset)).toInstant(offset);
        ZoneOffsetTransition change = zone.getRules().nextTransition(earliest);
        return change == null || next.isBefore(change.getInstant())
                ? next
                : nextReading(change.getInstant().minusSeconds(1));
    }

    private Instant nextTimeOfDay(Instant after) {
        LocalDateTime reading = LocalDateTime.ofInstant(after, zone);
        Instant next;
        do {
            reading = cron.after(reading);
            ZoneOffsetTransition change = zone.getRules().getTransition(reading);
            next = change != null && change.isGap()
                    ? change.getInstant()
                    : reading.atZone(zone).withEarlierOffsetAtOverlap().toInstant();
        } while (!next.isAfter(after));
        return next;
    }
}
