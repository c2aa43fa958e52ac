package dev.featwright.spark;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import java.util.stream.LongStream;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;

/** A column of each type, with features that would show a value which was moved or rounded on its way. */
@FeatureSet(key = "id")
@SuppressWarnings("ArrayRecordComponent")
record Specimen(
        long id,
        @Feature Boolean flag,
        @Feature Byte tiny,
        @Feature Short small,
        @Feature Integer medium,
        @Feature Float single,
        @Feature Double ratio,
        @Feature String note,
        @Feature DayOfWeek weekday,
        @Feature BigDecimal amount,
        @Feature @FeatureColumn(precision = 12, scale = 2) BigDecimal price,
        @Feature @FeatureColumn(precision = 65, scale = 20) BigDecimal vast,
        @Feature UUID guid,
        @Feature byte[] payload,
        @Feature LocalDate born,
        @Feature LocalTime opens,
        @Feature LocalDateTime booked,
        @Feature Instant seen,
        @Feature Duration waited,
        @Feature float[] embedding,
        @Feature double[] weights) {

    static final String SPARK_TYPES = """
            id bigint, flag boolean, tiny tinyint, small smallint, medium int, single float, ratio double, note string,
            weekday string, amount decimal(38, 9), price decimal(12, 2), vast string, guid string, payload binary,
            born date, opens string, booked timestamp_ntz, seen timestamp, waited interval day to second,
            embedding array<float>, weights array<double>""";

    private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
    private static final long DAYS = LocalDate.of(9999, 12, 31).toEpochDay() - FIRST_DAY + 1;
    private static final long MICROS_PER_DAY = 86_400_000_000L;

    @Feature
    String asJavaSawIt() {
        return Arrays.asList(born, opens, booked, seen, waited, guid).toString();
    }

    @Feature
    double inverse() {
        return ratio == null ? Double.NaN : 1 / ratio;
    }

    static List<Specimen> random(long seed, int count) {
        Random random = new Random(seed);
        return LongStream.range(0, count).mapToObj(id -> random(id, random)).toList();
    }

    private static Specimen random(long id, Random random) {
        return new Specimen(
                id,
                maybe(random, random.nextBoolean()),
                maybe(random, (byte) random.nextInt()),
                maybe(random, (short) random.nextInt()),
                maybe(random, random.nextInt()),
                maybe(random, Float.intBitsToFloat(random.nextInt())),
                maybe(random, random.nextBoolean() ? Double.longBitsToDouble(random.nextLong()) : -0.0),
                maybe(random, " a'\\\\é名😀\uFFFD\n".repeat(random.nextInt(3))),
                maybe(random, DayOfWeek.of(1 + random.nextInt(7))),
                maybe(random, decimal(random, 126, 9)),
                maybe(random, decimal(random, 39, 2)),
                maybe(random, decimal(random, 215, 20)),
                maybe(random, new UUID(random.nextLong(), random.nextLong())),
                maybe(random, new BigInteger(random.nextInt(200), random).toByteArray()),
                maybe(random, time(random).toLocalDate()),
                maybe(random, time(random).toLocalTime()),
                maybe(random, time(random)),
                maybe(random, time(random).toInstant(ZoneOffset.UTC)),
                maybe(random, Duration.between(time(random), time(random))),
                maybe(random, Arrays.copyOf(new float[] {random.nextFloat(), Float.NaN, -0f}, random.nextInt(4))),
                maybe(random, random.doubles(random.nextInt(4)).toArray()));
    }

    private static <T> T maybe(Random random, T value) {
        return random.nextInt(8) == 0 ? null : value;
    }

    private static BigDecimal decimal(Random random, int mostBits, int scale) {
        BigInteger digits = new BigInteger(random.nextInt(mostBits + 1), random);
        return new BigDecimal(random.nextBoolean() ? digits : digits.negate(), scale);
    }

    private static LocalDateTime time(Random random) {
        return LocalDate.ofEpochDay(FIRST_DAY + random.nextLong(DAYS))
                .atStartOfDay()
                .plus(random.nextLong(MICROS_PER_DAY), ChronoUnit.MICROS);
    }

    Row toRow() {
        return RowFactory.create(
                id,
                flag,
                tiny,
                small,
                medium,
                single,
                ratio,
                note,
                Objects.toString(weekday, null),
                amount,
                price,
                Objects.toString(vast, null),
                Objects.toString(guid, null),
                payload,
                born,
                Objects.toString(opens, null),
                booked,
                seen,
                waited,
                embedding,
                weights);
    }
}
