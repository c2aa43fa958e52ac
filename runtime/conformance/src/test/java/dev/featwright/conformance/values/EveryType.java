package dev.featwright.conformance.values;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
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

/** Records that store each type as it comes. */
@SuppressWarnings("ArrayRecordComponent")
final class EveryType {
    record Cents(long amount) {}

    record Price(Cents cents) {}

    @FeatureSet(key = "id")
    record Plain(
            long id,
            @Feature boolean flag,
            @Feature byte tiny,
            @Feature short small,
            @Feature int medium,
            @Feature long large,
            @Feature float single,
            @Feature double twice,
            @Feature char letter,
            @Feature Boolean boxedFlag,
            @Feature Byte boxedTiny,
            @Feature Short boxedSmall,
            @Feature Integer boxedMedium,
            @Feature Long boxedLarge,
            @Feature Float boxedSingle,
            @Feature Double boxedTwice,
            @Feature Character boxedLetter,
            @Feature String words,
            @Feature Tier tier,
            @Feature BigDecimal amount,
            @Feature BigInteger huge,
            @Feature UUID token,
            @Feature byte[] raw,
            @Feature LocalDate onDay,
            @Feature LocalTime clock,
            @Feature LocalDateTime wall,
            @Feature Instant moment,
            @Feature OffsetDateTime stamped,
            @Feature Duration span,
            @Feature float[] floats,
            @Feature double[] doubles) {}

    @FeatureSet(key = "id")
    record Wrapped(
            long id,
            @Feature Optional<Boolean> flag,
            @Feature Optional<Byte> tiny,
            @Feature Optional<Short> small,
            @Feature Optional<Integer> medium,
            @Feature Optional<Long> large,
            @Feature Optional<Float> single,
            @Feature Optional<Double> twice,
            @Feature Optional<Character> letter,
            @Feature Optional<String> words,
            @Feature Optional<Tier> tier,
            @Feature Optional<BigDecimal> amount,
            @Feature Optional<BigInteger> huge,
            @Feature Optional<UUID> token,
            @Feature Optional<byte[]> raw,
            @Feature Optional<LocalDate> onDay,
            @Feature Optional<LocalTime> clock,
            @Feature Optional<LocalDateTime> wall,
            @Feature Optional<Instant> moment,
            @Feature Optional<OffsetDateTime> stamped,
            @Feature Optional<Duration> span,
            @Feature Optional<float[]> floats,
            @Feature Optional<double[]> doubles,
            @Feature Sku sku,
            @Feature Cents cents,
            @Feature Price price,
            @Feature Optional<Sku> maybeSku,
            @Feature Optional<Price> maybePrice) {}

    private EveryType() {}
}
