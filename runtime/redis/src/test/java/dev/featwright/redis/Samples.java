package dev.featwright.redis;

import dev.featwright.redis.Sets.Every;
import dev.featwright.redis.Sets.ManyKeys;
import dev.featwright.redis.Sets.Tier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.UUID;

/** Rows with every type. */
final class Samples {

    static final Every ORDINARY = new Every(
            9007199254740993L,
            true,
            (byte) -7,
            (short) 300,
            70_000,
            9007199254740993L,
            0.1f,
            0.1,
            'é',
            false,
            Optional.of(-5_000_000_000L),
            2.5,
            "añb \uD83D\uDE00",
            Tier.GOLD,
            new BigDecimal("12345678901234567.89"),
            BigInteger.TEN.pow(30).negate(),
            UUID.fromString("123e4567-e89b-12d3-a456-426614174000"),
            new byte[] {0, -1, 10},
            LocalDate.of(1969, 12, 30),
            LocalTime.of(0, 0, 1, 5000),
            LocalDateTime.of(1970, 1, 2, 0, 0),
            Instant.parse("2024-10-27T00:30:00.000001Z"),
            OffsetDateTime.parse("1970-01-01T02:00:01+02:00"),
            Duration.ofMillis(-1500),
            new float[] {1.5f, -2},
            new double[] {0.1});

    static final Every NULLS = new Every(
            9007199254740992L,
            false,
            (byte) 0,
            (short) 0,
            0,
            9007199254740992L,
            Float.NaN,
            Double.POSITIVE_INFINITY,
            ' ',
            null,
            Optional.empty(),
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null,
            null);

    static final Every EXTREMES = new Every(
            Long.MIN_VALUE,
            true,
            Byte.MIN_VALUE,
            Short.MAX_VALUE,
            Integer.MIN_VALUE,
            Long.MIN_VALUE,
            3e38f,
            Double.MAX_VALUE,
            '%',
            true,
            Optional.of(Long.MAX_VALUE),
            -0.0,
            "x".repeat(70_000),
            Tier.TIN,
            new BigDecimal("-0.000000001"),
            BigInteger.ZERO,
            new UUID(-1, -1),
            new byte[0],
            LocalDate.of(9999, 12, 31),
            LocalTime.MAX,
            LocalDateTime.of(1000, 1, 1, 0, 0),
            Instant.parse("9999-12-31T23:59:59.999999Z"),
            OffsetDateTime.parse("1969-12-31T23:59:59.5Z"),
            Duration.ZERO,
            new float[0],
            new double[] {Double.MIN_VALUE, -1});

    static final ManyKeys MANY_KEYS = new ManyKeys(
            true,
            Tier.TIN,
            new BigDecimal("100.50"),
            ORDINARY.token(),
            LocalDate.of(1969, 12, 30),
            Instant.ofEpochSecond(1),
            -4,
            7);

    private Samples() {}
}
