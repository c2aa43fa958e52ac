package dev.featwright.server;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One feature of each type. */
@FeatureSet(key = "id")
@SuppressWarnings("ArrayRecordComponent")
record Sample(
        long id,
        @Feature @Nullable Boolean flag,
        @Feature @Nullable Short small,
        @Feature @Nullable Long whole,
        @Feature @Nullable Float single,
        @Feature @Nullable Double ratio,
        @Feature @Nullable BigDecimal amount,
        @Feature @Nullable String note,
        @Feature @Nullable UUID token,
        @Feature byte @Nullable [] bytes,
        @Feature @Nullable LocalDate day,
        @Feature @Nullable LocalTime clock,
        @Feature @Nullable LocalDateTime seen,
        @Feature @Nullable Instant moment,
        @Feature @Nullable Duration pause,
        @Feature float @Nullable [] floats,
        @Feature double @Nullable [] doubles) {}
