package dev.featwright.conformance.values;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Values of one Java type, each of which must be stored as it is.
 *
 * @param edges where databases and drivers are likeliest to go wrong
 */
public record Sample(Class<?> type, List<?> edges, Function<Random, ?> random) {
    private static final long DAY = 86_400_000_000L;
    private static final LocalDateTime FIRST = LocalDateTime.of(1, 1, 1, 0, 0);
    private static final long DAYS = 3_652_059;
    private static final int[] LETTERS =
            "aAáÁbzİıß 09'\"\\%_?;{}\t\n\u00a0中\ufffd😀😁".codePoints().toArray();

    /** Among them are the days that the Gregorian calendar skipped, and the hours that Berlin skips and repeats. */
    private static final List<LocalDateTime> TIMES = Stream.of(
                    "0001-01-01T00:00",
                    "0999-12-31T12:00",
                    "1582-10-10T12:00",
                    "1969-12-31T23:59:59.999999",
                    "1970-01-01T00:00",
                    "2024-03-31T02:30",
                    "2024-05-01T10:00:00.000003",
                    "2024-05-01T10:00:00.000002",
                    "2024-05-01T10:00:00.000001",
                    "2024-05-01T10:00",
                    "2024-10-27T00:30",
                    "2024-10-27T01:30",
                    "2038-01-19T03:14:08",
                    "9999-12-31T23:59:59.999999")
            .map(LocalDateTime::parse)
            .toList();

    private static final List<Sample> ALL = List.of(
            new Sample(Boolean.class, List.of(false, true), Random::nextBoolean),
            new Sample(Byte.class, List.of(Byte.MIN_VALUE, (byte) 0, Byte.MAX_VALUE), r -> (byte) r.nextInt()),
            new Sample(Short.class, List.of(Short.MIN_VALUE, (short) 0, Short.MAX_VALUE), r -> (short) r.nextInt()),
            new Sample(Integer.class, List.of(Integer.MIN_VALUE, 0, Integer.MAX_VALUE), Random::nextInt),
            new Sample(
                    Long.class,
                    List.of((1L << 53) + 1, 1L << 53, Long.MIN_VALUE, 0L, -1L, Long.MAX_VALUE - 1, Long.MAX_VALUE),
                    Random::nextLong),
            new Sample(
                    Float.class,
                    List.of(
                            0f,
                            0.1f,
                            16_777_216f,
                            Float.MIN_VALUE,
                            Float.MIN_NORMAL,
                            Float.MAX_VALUE,
                            -Float.MAX_VALUE),
                    Sample::anyFloat),
            new Sample(
                    Double.class,
                    List.of(
                            0.0,
                            0.1 + 0.2,
                            Double.parseDouble("2e23"),
                            0x1p63,
                            Double.MIN_VALUE,
                            Double.MIN_NORMAL,
                            Double.MAX_VALUE,
                            -Double.MAX_VALUE),
                    Sample::anyDouble),
            new Sample(Character.class, List.of('a', 'A', ' ', '\'', '\\', 'é', '中'), r -> (char) r.nextInt(1, 0xD800)),
            new Sample(
                    String.class,
                    List.of(
                            "a",
                            "A",
                            "a ",
                            "a\t",
                            "",
                            " ",
                            "1",
                            "01",
                            "1.0",
                            "NULL",
                            "\\N",
                            "\ufffd",
                            "😀",
                            "😀".repeat(255)),
                    Sample::anyText),
            new Sample(
                    Tier.class,
                    List.of(Tier.values()),
                    r -> List.of(Tier.values()).get(r.nextInt(3))),
            new Sample(
                    BigDecimal.class,
                    Stream.of(
                                    "12345678901234567.89",
                                    "12345678901234567.88",
                                    "-12345678901234567.88",
                                    "-12345678901234567.89",
                                    "0",
                                    "19.99",
                                    "0.000000001",
                                    "-0.000000001",
                                    "100",
                                    "999999.999999999",
                                    "9223372036854775808",
                                    "99999999999999999999999999999.999999999",
                                    "-99999999999999999999999999999.999999999")
                            .map(text -> new BigDecimal(text).setScale(9))
                            .toList(),
                    r -> new BigDecimal(anyWhole(r), 9)),
            new Sample(
                    BigInteger.class,
                    Stream.of(
                                    "9007199254740993",
                                    "9007199254740992",
                                    "0",
                                    "1000000000000000000",
                                    "999999999999999999",
                                    "9223372036854775808",
                                    "9223372036854775807",
                                    "9".repeat(38),
                                    "-" + "9".repeat(38))
                            .map(BigInteger::new)
                            .toList(),
                    Sample::anyWhole),
            new Sample(
                    UUID.class,
                    List.of(new UUID(0, 0), new UUID(-1, -1), new UUID(Long.MAX_VALUE, Long.MIN_VALUE)),
                    r -> new UUID(r.nextLong(), r.nextLong())),
            new Sample(
                    byte[].class,
                    List.of(new byte[0], new byte[] {0}, new byte[] {'\\', '\'', -1, 0, ' '}),
                    r -> anyWhole(r).toByteArray()),
            times(LocalDate.class, LocalDateTime::toLocalDate),
            times(LocalTime.class, LocalDateTime::toLocalTime),
            times(LocalDateTime.class, time -> time),
            times(Instant.class, time -> time.toInstant(ZoneOffset.UTC)),
            times(OffsetDateTime.class, time -> time.atOffset(ZoneOffset.UTC)),
            new Sample(
                    Duration.class,
                    List.of(
                            Duration.ZERO,
                            Duration.ofNanos(-1000),
                            Duration.ofHours(24),
                            Duration.ofHours(839),
                            Duration.ofDays(DAYS).minusNanos(1000),
                            Duration.ofDays(-DAYS)),
                    r -> Duration.of(r.nextLong(-DAYS * DAY, DAYS * DAY) >> r.nextInt(50), ChronoUnit.MICROS)),
            new Sample(
                    float[].class,
                    List.of(
                            new float[0],
                            new float[] {-0f, Float.NaN, Float.NEGATIVE_INFINITY, Float.MIN_VALUE, Float.MAX_VALUE}),
                    r -> new float[] {anyFloat(r), anyFloat(r), r.nextFloat()}),
            new Sample(
                    double[].class,
                    List.of(new double[0], new double[] {
                        -0.0, Double.NaN, Double.POSITIVE_INFINITY, Double.MIN_VALUE, Double.MAX_VALUE
                    }),
                    r -> new double[] {anyDouble(r), anyDouble(r), r.nextDouble()}));

    public static Sample of(Class<?> type) {
        Class<?> boxed = java.lang.invoke.MethodType.methodType(type).wrap().returnType();
        return ALL.stream().filter(sample -> sample.type == boxed).findFirst().orElseThrow();
    }

    /** The edges, and after them random values. */
    public Object value(int index, Random source) {
        return index < edges.size() ? edges.get(index) : random.apply(source);
    }

    private static Sample times(Class<?> type, Function<LocalDateTime, ?> convert) {
        return new Sample(
                type,
                TIMES.stream().map(convert).distinct().toList(),
                r -> convert.apply(FIRST.plus(r.nextLong(DAYS * DAY), ChronoUnit.MICROS)));
    }

    private static float anyFloat(Random random) {
        return Math.scalb(random.nextFloat(-1, 1), random.nextInt(-100, 127));
    }

    private static double anyDouble(Random random) {
        return Math.scalb(
                random.nextDouble(-1, 1), random.nextBoolean() ? random.nextInt(60) : random.nextInt(-1000, 1023));
    }

    private static BigInteger anyWhole(Random random) {
        BigInteger size = new BigInteger(random.nextInt(126), random);
        return random.nextBoolean() ? size : size.negate();
    }

    private static String anyText(Random random) {
        int[] letters = random.ints(random.nextInt(12), 0, LETTERS.length)
                .map(i -> LETTERS[i])
                .toArray();
        return new String(letters, 0, letters.length);
    }
}
