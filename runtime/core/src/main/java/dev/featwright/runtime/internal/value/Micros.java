package dev.featwright.runtime.internal.value;

import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;

/** Times as microseconds, the finest unit that every database keeps. Anything finer is cut off. */
public final class Micros {

    public static final long PER_SECOND = 1_000_000;
    public static final long PER_DAY = 86_400 * PER_SECOND;

    private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
    private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();
    private static final Duration LONGEST = Duration.ofDays(LAST_DAY - FIRST_DAY + 1);

    private Micros() {}

    public static long of(Instant value) {
        requireStorableDay(Math.floorDiv(value.getEpochSecond(), 86_400), value);
        return value.getEpochSecond() * PER_SECOND + value.getNano() / 1000;
    }

    public static long of(LocalDateTime value) {
        return epochDay(value.toLocalDate()) * PER_DAY + of(value.toLocalTime());
    }

    public static long of(LocalTime value) {
        return value.toNanoOfDay() / 1000;
    }

    public static long of(Duration value) {
        if (value.compareTo(LONGEST) > 0 || value.compareTo(LONGEST.negated()) < 0) {
            throw new UnfitValue(value + " is longer than 9,999 years");
        }
        Duration cut = value.truncatedTo(ChronoUnit.MICROS);
        return cut.getSeconds() * PER_SECOND + cut.getNano() / 1000;
    }

    public static long epochDay(LocalDate value) {
        long day = value.toEpochDay();
        requireStorableDay(day, value);
        return day;
    }

    public static Instant toInstant(long micros) {
        return Instant.ofEpochSecond(Math.floorDiv(micros, PER_SECOND), Math.floorMod(micros, PER_SECOND) * 1000);
    }

    public static LocalDateTime toDateTime(long micros) {
        return LocalDateTime.of(
                LocalDate.ofEpochDay(Math.floorDiv(micros, PER_DAY)), toTime(Math.floorMod(micros, PER_DAY)));
    }

    public static LocalTime toTime(long micros) {
        return LocalTime.ofNanoOfDay(micros * 1000);
    }

    public static Duration toDuration(long micros) {
        return Duration.of(micros, ChronoUnit.MICROS);
    }

    private static void requireStorableDay(long day, Object value) {
        if (day < FIRST_DAY || day > LAST_DAY) {
            throw new UnfitValue(value + " is outside the years 1 to 9999");
        }
    }
}
