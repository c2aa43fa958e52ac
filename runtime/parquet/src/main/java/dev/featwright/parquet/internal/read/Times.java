package dev.featwright.parquet.internal.read;

import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.function.ToLongFunction;
import org.apache.parquet.column.ColumnReader;
import org.apache.parquet.format.TimeType;
import org.apache.parquet.format.TimeUnit;
import org.apache.parquet.format.TimestampType;

/** The meanings of dates, times and durations. A timestamp is read as an {@code Instant}, with or without a zone. */
final class Times {

    private static final long JULIAN_DAY_OF_1970 = 2_440_588;
    private static final long SECONDS_PER_DAY = 86_400;

    /** Before these, the calendar and the zones of Spark 2 differ from everyone else's. */
    private static final LocalDate FIRST_COMMON_DATE = LocalDate.of(1582, 10, 15);

    private static final Instant FIRST_COMMON_INSTANT = Instant.ofEpochSecond(-2_208_988_800L);

    private final boolean oldCalendar;
    private final boolean oldCalendarInDates;
    private final boolean oldCalendarInInt96;

    Times(Footer footer) {
        String spark = footer.property("org.apache.spark.version").orElse("");
        this.oldCalendar = spark.startsWith("2.")
                || footer.property("org.apache.spark.legacyDateTime").isPresent();
        this.oldCalendarInDates =
                oldCalendar || footer.property("writer.date.proleptic").equals(Optional.of("false"));
        this.oldCalendarInInt96 = spark.startsWith("2.")
                || spark.startsWith("3.0.")
                || footer.property("org.apache.spark.legacyINT96").isPresent();
    }

    Meaning date(ToLongFunction<ColumnReader> stored) {
        return Meaning.of(ValueType.DATE, in -> {
            LocalDate date = LocalDate.ofEpochDay(stored.applyAsLong(in));
            if (oldCalendarInDates && date.isBefore(FIRST_COMMON_DATE)) {
                throw inOldCalendar(date);
            }
            return date;
        });
    }

    Meaning timestamp(TimestampType type, ToLongFunction<ColumnReader> stored) {
        long perSecond = perSecond(type.unit);
        long nanosEach = 1_000_000_000 / perSecond;
        return Meaning.of(type.isAdjustedToUTC ? ValueType.INSTANT : ValueType.DATE_TIME, in -> {
            long count = stored.applyAsLong(in);
            // DuckDB's infinities. As nanoseconds they would pass for times in 1677 and 2262.
            if (count == Long.MAX_VALUE || count <= -Long.MAX_VALUE) {
                throw new UnfitValue("an infinite time is outside the years 1 to 9999");
            }
            Instant time = Instant.ofEpochSecond(count / perSecond, count % perSecond * nanosEach);
            return checked(time, oldCalendar && type.isAdjustedToUTC);
        });
    }

    Meaning int96() {
        return Meaning.of(ValueType.INSTANT, in -> {
            ByteBuffer parts = littleEndian(in);
            long nanos = parts.getLong();
            long day = parts.getInt() - JULIAN_DAY_OF_1970;
            return checked(Instant.ofEpochSecond(day * SECONDS_PER_DAY, nanos), oldCalendarInInt96);
        });
    }

    static Meaning time(TimeType type, ToLongFunction<ColumnReader> stored) {
        long perSecond = perSecond(type.unit);
        return Meaning.of(ValueType.TIME, in -> {
            long count = stored.applyAsLong(in);
            if (count < 0 || count >= SECONDS_PER_DAY * perSecond) {
                throw new UnfitValue(count / perSecond + " seconds after midnight is no time of day");
            }
            return LocalTime.ofNanoOfDay(count * (1_000_000_000 / perSecond));
        });
    }

    static Meaning duration(ChronoUnit unit, ToLongFunction<ColumnReader> stored) {
        return Meaning.of(ValueType.DURATION, in -> Duration.of(stored.applyAsLong(in), unit));
    }

    /** The format has unsigned parts, but DuckDB stores negative days in them, and no real interval is that long. */
    static Meaning interval() {
        return Meaning.of(ValueType.DURATION, in -> {
            ByteBuffer parts = littleEndian(in);
            if (parts.getInt() != 0) {
                throw new UnfitValue("an interval with months has no fixed length");
            }
            return Duration.ofDays(parts.getInt()).plusMillis(Integer.toUnsignedLong(parts.getInt()));
        });
    }

    private static Instant checked(Instant time, boolean inOldCalendar) {
        if (inOldCalendar && time.isBefore(FIRST_COMMON_INSTANT)) {
            throw inOldCalendar(time);
        }
        return time;
    }

    private static UnfitValue inOldCalendar(Object value) {
        return new UnfitValue(
                value + " is in the calendar of Spark 2 and Hive, where it stands for another day or hour. "
                        + "Write the file again with Spark's rebase modes set to CORRECTED, or Hive's proleptic calendar");
    }

    private static long perSecond(TimeUnit unit) {
        return switch (unit.getSetField()) {
            case MILLIS -> 1_000;
            case MICROS -> 1_000_000;
            case NANOS -> 1_000_000_000;
        };
    }

    private static ByteBuffer littleEndian(ColumnReader in) {
        return ByteBuffer.wrap(in.getBinary().getBytes()).order(ByteOrder.LITTLE_ENDIAN);
    }
}
