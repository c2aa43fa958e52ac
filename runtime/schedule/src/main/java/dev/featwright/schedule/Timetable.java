package dev.featwright.schedule;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;

/** Keeps a schedule's next time right, on a clock that may be set forward or back. For one thread. */
final class Timetable {

    private final Schedule schedule;
    private final InstantSource clock;
    private Instant reading;
    private Instant due;
    private Instant lastDue = Instant.MIN;
    private boolean starting;

    Timetable(Schedule schedule, InstantSource clock, boolean dueAtOnce) {
        this.schedule = schedule;
        this.clock = clock;
        this.reading = clock.instant();
        this.starting = dueAtOnce;
        this.due = dueAtOnce ? reading : schedule.next(reading);
    }

    /** Zero if a run is due. All the times that the clock has jumped over make one run. */
    Duration timeLeft() {
        if (starting) {
            return Duration.ZERO;
        }
        Instant now = clock.instant();
        if (now.isBefore(reading)) {
            planFrom(now);
        }
        reading = now;
        return now.isBefore(due) ? Duration.between(now, due) : Duration.ZERO;
    }

    /** Moves on from the run that was due. */
    ScheduledRun ended(Optional<Throwable> failure) {
        Instant now = clock.instant();
        boolean overran = !schedule.next(reading).isAfter(now);
        starting = false;
        lastDue = due;
        reading = now;
        planFrom(now);
        return new ScheduledRun(lastDue, failure, overran, due);
    }

    /** A clock that was set back by a little does not repeat a run. One that was years ahead does not hold them up. */
    private void planFrom(Instant now) {
        Instant next = schedule.next(now);
        due = next.equals(lastDue) ? schedule.next(next) : next;
    }

    @Override
    public String toString() {
        return schedule.toString();
    }
}
