package dev.featwright.samples.benchmarks.training;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.time.LocalDateTime;

/** An account's balances, at the close of some days. */
@FeatureSet(key = "account_id", eventTime = "closed_at")
public record Standing(
        long accountId,
        LocalDateTime closedAt,
        @Feature double balance,
        @Feature double creditUsed,
        @Feature int lateDays) {}
