package dev.featwright.samples.benchmarks.training;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.time.LocalDateTime;

/** How an account had been used, whenever that was measured. */
@FeatureSet(key = "account_id", eventTime = "measured_at")
public record Usage(
        long accountId,
        LocalDateTime measuredAt,
        @Feature int logins,
        @Feature double minutes,
        @Feature boolean mobile) {}
