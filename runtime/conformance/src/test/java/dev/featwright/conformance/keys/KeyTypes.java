package dev.featwright.conformance.keys;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.values.Generated;
import dev.featwright.conformance.values.Sku;
import dev.featwright.conformance.values.Tier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** A record for each type that a key may have. The last component is not part of the key. */
final class KeyTypes {
    @FeatureSet(key = "id")
    record ByFlag(boolean id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByByte(byte id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByShort(short id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByInt(int id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByLong(long id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByChar(char id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByText(String id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByEnum(Tier id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByDecimal(BigDecimal id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByBigInteger(BigInteger id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByUuid(UUID id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByDate(LocalDate id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByTime(LocalTime id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByDateTime(LocalDateTime id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByInstant(Instant id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByOffset(OffsetDateTime id, @Feature int n) {}

    @FeatureSet(key = "id")
    record ByDuration(Duration id, @Feature int n) {}

    @FeatureSet(key = "id")
    record BySku(Sku id, @Feature int n) {}

    @FeatureSet(key = {"flag", "letter", "tier", "words", "amount", "token", "tiny"})
    record ByMany(
            boolean flag,
            char letter,
            Tier tier,
            String words,
            BigDecimal amount,
            UUID token,
            byte tiny,
            @Feature int n) {}

    @FeatureSet(key = {"wall", "on_day", "clock", "moment", "span", "huge", "large"})
    record ByTimes(
            LocalDateTime wall,
            LocalDate onDay,
            LocalTime clock,
            Instant moment,
            Duration span,
            BigInteger huge,
            Long large,
            @Feature int n) {}

    /** Those that Fetch.AFTER_MAX_KEY takes. */
    static final List<Generated> ASCENDING = of(
            ByByte.class,
            ByShort.class,
            ByInt.class,
            ByLong.class,
            ByChar.class,
            ByText.class,
            ByEnum.class,
            ByUuid.class,
            ByDate.class,
            ByTime.class,
            ByDateTime.class,
            ByInstant.class,
            ByOffset.class,
            BySku.class);

    static final List<Generated> OTHERS =
            of(ByFlag.class, ByDecimal.class, ByBigInteger.class, ByDuration.class, ByMany.class, ByTimes.class);

    private KeyTypes() {}

    private static List<Generated> of(Class<?>... rows) {
        return Stream.of(rows)
                .map(row -> new Generated(row.asSubclass(Record.class)))
                .toList();
    }
}
