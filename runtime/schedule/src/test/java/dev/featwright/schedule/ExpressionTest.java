package dev.featwright.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpressionTest {

    /** A Monday. */
    private static final Instant NOW = Instant.parse("2024-06-03T10:20:30.400Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            * * * * *            | 2024-06-03T10:21:00Z
            * * * * * *          | 2024-06-03T10:20:31Z
            */15 * * * * *       | 2024-06-03T10:20:45Z
            30 2 * * mon-fri     | 2024-06-04T02:30:00Z
            0 0 * * SAT-SUN      | 2024-06-08T00:00:00Z
            0 0 * * SUN-TUE      | 2024-06-04T00:00:00Z
            0 0 * * SUN-SUN      | 2024-06-09T00:00:00Z
            0 0 * * 7            | 2024-06-09T00:00:00Z
            0 0 15 * FRI         | 2024-06-07T00:00:00Z
            0 0 31 * *           | 2024-07-31T00:00:00Z
            0 0 29 FEB *         | 2028-02-29T00:00:00Z
            '  0   12 * * *  '   | 2024-06-03T12:00:00Z
            @hourly              | 2024-06-03T11:00:00Z
            @Daily               | 2024-06-04T00:00:00Z
            @weekly              | 2024-06-09T00:00:00Z
            @monthly             | 2024-07-01T00:00:00Z
            @yearly              | 2025-01-01T00:00:00Z
            """)
    void theNextTime(String expression, Instant next) {
        assertThat(Schedule.cron(expression, ZoneOffset.UTC).next(NOW)).isEqualTo(next);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ''                     ; Give five fields
            0 2 * *                ; Give five fields
            0 0 2 * * * 2030       ; Give five fields
            60 * * * *             ; "60" is no minute (0-59)
            60 * * * * *           ; "60" is no second (0-59)
            0 24 * * *             ; "24" is no hour (0-23)
            0 22-2 * * *           ; "22-2" is no hour
            0 22-2/2 * * *         ; "22-2/2" is no hour
            0 1,25 * * *           ; "1,25" is no hour
            */0 * * * *            ; "*/0" is no minute
            */90 * * * *           ; "*/90" is no minute
            1, * * * *             ; "1," is no minute
            1|2 3|4 * * *          ; "1|2" is no minute
            MON * * * *            ; "MON" is no minute
            0 0 0 * *              ; "0" is no day of the month (1-31)
            0 0 L * *              ; "L" is no day of the month
            0 0 0 * * ?            ; "?" is no day of the week
            0 0 * 13 *             ; "13" is no month
            0 0 * MON *            ; "MON" is no month
            0 0 * * 8              ; "8" is no day of the week
            0 0 * * FRI-TUE        ; "FRI-TUE" is no day of the week
            0 0 30 2 *             ; None of its months has such a day
            0 0 31 APR,JUN *       ; None of its months has such a day
            @reboot                ; The nicknames are @annually, @daily
            """)
    void aBadOneIsRefusedWithItsCause(String expression, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Schedule.cron(expression, ZoneOffset.UTC))
                .withMessageStartingWith("\"" + expression + "\" is no cron expression. " + cause);
    }

    @Test
    void aHugeOneIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Schedule.cron("1,".repeat(1000) + "1 * * * *", ZoneOffset.UTC))
                .withMessageContaining("at most 1000 characters");
    }

    @Test
    void namesAreReadInTurkeyToo() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(Schedule.cron("0 0 * * fri", ZoneOffset.UTC).next(NOW)).isEqualTo("2024-06-07T00:00:00Z");
        } finally {
            Locale.setDefault(usual);
        }
    }

    @Property(tries = 1000, seed = "1")
    void theTimesAreThoseThatASearchOfTheCalendarFinds(@ForAll long seed) {
        Random random = new Random(seed);
        Field minute = Field.any(0, 59, random);
        Field hour = Field.any(0, 23, random);
        Field day = Field.any(1, 31, random);
        Field month = Field.any(1, 12, random);
        Field weekday = Field.any(0, 7, random);
        String expression = String.join(" ", minute.text, hour.text, day.text, month.text, weekday.text);
        LocalDateTime start = LocalDateTime.of(2024, 1, 1, 0, 0).plusSeconds(random.nextInt(100_000_000));

        List<Instant> expected = new ArrayList<>();
        for (LocalDate date = start.toLocalDate();
                expected.size() < 20 && date.getYear() < 2060;
                date = date.plusDays(1)) {
            int number = date.getDayOfWeek().getValue();
            boolean byWeekday = weekday.values.contains(number) || weekday.values.contains(number % 7);
            boolean byDay = day.values.contains(date.getDayOfMonth());
            boolean open = day.isOpen() || weekday.isOpen();
            if (month.values.contains(date.getMonthValue()) && (open ? byDay && byWeekday : byDay || byWeekday)) {
                LocalDate found = date;
                hour.values.stream()
                        .flatMap(h -> minute.values.stream().map(m -> found.atTime(h, m)))
                        .filter(start::isBefore)
                        .limit(20L - expected.size())
                        .forEach(time -> expected.add(time.toInstant(ZoneOffset.UTC)));
            }
        }

        if (expected.isEmpty()) {
            assertThatIllegalArgumentException().isThrownBy(() -> Schedule.cron(expression, ZoneOffset.UTC));
            return;
        }
        Schedule schedule = Schedule.cron(expression, ZoneOffset.UTC);
        Instant time = start.toInstant(ZoneOffset.UTC);
        for (Instant next : expected) {
            assertThat(schedule.next(time)).as(expression + " after " + time).isEqualTo(next);
            time = next;
        }
    }

    private record Field(String text, SortedSet<Integer> values) {

        boolean isOpen() {
            return text.equals("*") || text.equals("*/1");
        }

        static Field any(int least, int most, Random random) {
            Field field = item(least, most, random);
            if (field.text.equals("*") || random.nextBoolean()) {
                return field;
            }
            Field other = item(least, most, random);
            field.values.addAll(other.values);
            return new Field(field.text + "," + other.text, field.values);
        }

        static Field item(int least, int most, Random random) {
            int from = random.nextInt(least, most + 1);
            int to = random.nextInt(from, most + 1);
            // 7 is another name for Sunday, so a week has a value less than its numbers, and 7/2 starts at 0.
            boolean week = most == 7;
            int step = random.nextInt(1, most - least + (week ? 0 : 1));
            return switch (random.nextInt(7)) {
                case 0 -> of("" + from, from, from, 1);
                case 1 -> of(from + "-" + to, from, to, 1);
                case 2 -> of(from + "-" + to + "/" + step, from, to, step);
                case 3 -> of("*/" + step, least, most, step);
                case 4 -> of(from + "/" + step, week ? from % 7 : from, most, step);
                default -> of("*", least, most, 1);
            };
        }

        static Field of(String text, int from, int to, int step) {
            return new Field(
                    text,
                    new TreeSet<>(IntStream.iterate(from, at -> at <= to, at -> at + step)
                            .boxed()
                            .toList()));
        }
    }
}
