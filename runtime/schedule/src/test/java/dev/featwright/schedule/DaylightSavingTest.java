package dev.featwright.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DaylightSavingTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            30 2 * * *     | Europe/Berlin       | 2024-03-30T12:00+01:00    | 03-31T03:00+02:00 04-01T02:30+02:00
            */20 2,3 * * * | Europe/Berlin       | 2024-03-31T00:00+01:00    | 03-31T03:00+02:00 03-31T03:20+02:00
            30 2 * * *     | Europe/Berlin       | 2024-10-26T12:00+02:00    | 10-27T02:30+02:00 10-28T02:30+01:00
            30 2 * * *     | Europe/Berlin       | 2024-10-27T02:10+01:00    | 10-28T02:30+01:00
            30 * * * *     | Europe/Berlin       | 2024-03-31T01:00+01:00    | 03-31T01:30+01:00 03-31T03:30+02:00
            0 * * * *      | Europe/Berlin       | 2024-10-27T01:30+02:00    | 10-27T02:00+02:00 10-27T02:00+01:00 10-27T03:00+01:00
            0 0-23 * * *   | Europe/Berlin       | 2024-10-27T02:59:59+02:00 | 10-27T02:00+01:00 10-27T03:00+01:00
            0 * 1 1 *      | Europe/Berlin       | 2024-02-01T00:00+01:00    | 01-01T00:00+01:00
            @daily         | America/Santiago    | 2024-09-07T12:00-04:00    | 09-08T01:00-03:00 09-09T00:00-03:00
            15 2 * * *     | Australia/Lord_Howe | 2024-10-05T12:00+10:30    | 10-06T02:30+11:00 10-07T02:15+11:00
            0 12 * * *     | Pacific/Apia        | 2011-12-29T13:00-10:00    | 12-31T00:00+14:00 12-31T12:00+14:00
            """)
    void theTimesAroundAChange(String expression, ZoneId zone, OffsetDateTime start, String times) {
        List<String> expected = List.of(times.split(" "));

        assertThat(timesOf(Schedule.cron(expression, zone), start.toInstant())
                        .limit(expected.size())
                        .map(time ->
                                time.atZone(zone).toOffsetDateTime().toString().substring("2024-".length())))
                .containsExactlyElementsOf(expected);
    }

    @Property(tries = 60, seed = "1")
    void aDailyScheduleRunsOnceOnEveryDay(
            @ForAll("zones") ZoneId zone, @ForAll @IntRange(max = 4) int hour, @ForAll @IntRange(max = 59) int minute) {
        LocalDate first = LocalDate.of(2024, 1, 1);
        Instant start = first.atStartOfDay(zone).toInstant().minusSeconds(1);

        assertThat(timesOf(Schedule.cron(minute + " " + hour + " * * *", zone), start)
                        .limit(366)
                        .map(time -> LocalDate.ofInstant(time, zone)))
                .containsExactlyElementsOf(first.datesUntil(first.plusYears(1)).toList());
    }

    @Property(tries = 60, seed = "1")
    void aFrequentScheduleKeepsItsPace(@ForAll("zones") ZoneId zone, @ForAll @IntRange(max = 365) int day) {
        Instant change = zone.getRules()
                .nextTransition(Instant.parse("2023-01-01T00:00:00Z").plus(Duration.ofDays(day)))
                .getInstant();
        Instant start = change.minus(Duration.ofHours(3));

        assertThat(timesOf(Schedule.cron("*/15 * * * *", zone), start).limit(24))
                .containsExactlyElementsOf(Stream.iterate(start, time -> time.plus(Duration.ofMinutes(15)))
                        .skip(1)
                        .limit(24)
                        .toList());
    }

    @Provide
    Arbitrary<ZoneId> zones() {
        return Arbitraries.of(
                        "Europe/Berlin",
                        "Europe/Dublin",
                        "America/New_York",
                        "America/Havana",
                        "America/Santiago",
                        "Africa/Casablanca",
                        "Australia/Lord_Howe",
                        "Pacific/Chatham",
                        "Antarctica/Troll")
                .map(ZoneId::of);
    }

    private static Stream<Instant> timesOf(Schedule schedule, Instant after) {
        return Stream.iterate(schedule.next(after), schedule::next);
    }
}
