package dev.featwright.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** A clock that the tests set. */
class TimetableTest {

    private Instant now = at("10:20");
    private final Schedule hourly = Schedule.cron("@hourly", ZoneOffset.UTC);
    private final Timetable timetable = new Timetable(hourly, () -> now, false);

    @Test
    void aRunIsDueAtItsTimeAndNotBefore() {
        assertThat(leftAt("10:59")).hasMinutes(1);
        assertThat(leftAt("11:00")).isZero();
        assertThat(endAt("11:00")).isEqualTo(new ScheduledRun(at("11:00"), Optional.empty(), false, at("12:00")));
        assertThat(leftAt("11:00")).hasHours(1);
    }

    @Test
    void theTimesThatALongRunOutlastsAreSkipped() {
        leftAt("11:00");

        assertThat(endAt("13:10")).isEqualTo(new ScheduledRun(at("11:00"), Optional.empty(), true, at("14:00")));
        assertThat(leftAt("13:10")).hasMinutes(50);
    }

    @Test
    void aJumpForwardMakesOneRun() {
        assertThat(leftAt("17:30")).isZero();
        assertThat(endAt("17:31")).isEqualTo(new ScheduledRun(at("11:00"), Optional.empty(), false, at("18:00")));
    }

    @Test
    void aSmallStepBackRepeatsNoRun() {
        leftAt("11:00");
        endAt("11:01");

        assertThat(leftAt("10:58")).hasMinutes(62);
        assertThat(leftAt("11:00")).hasHours(1);
    }

    @Test
    void norDoesAStepBackDuringTheRun() {
        leftAt("11:00");

        assertThat(endAt("10:58").next()).isEqualTo(at("12:00"));
    }

    @Test
    void aClockThatWasYearsAheadHoldsNothingUp() {
        now = Instant.parse("2035-01-01T00:00:00Z");
        timetable.timeLeft();
        timetable.ended(Optional.empty());

        assertThat(leftAt("11:30")).hasMinutes(30);
    }

    @Test
    void aRunAtTheStartDoesNotReplaceTheNext() {
        Timetable eager = new Timetable(hourly, () -> now, true);

        assertThat(eager.timeLeft()).isZero();
        assertThat(eager.ended(Optional.empty()).next()).isEqualTo(at("11:00"));
        assertThat(eager.timeLeft()).hasMinutes(40);
    }

    private Duration leftAt(String time) {
        now = at(time);
        return timetable.timeLeft();
    }

    private ScheduledRun endAt(String time) {
        now = at(time);
        return timetable.ended(Optional.empty());
    }

    private static Instant at(String time) {
        return Instant.parse("2024-06-03T" + time + ":00Z");
    }
}
