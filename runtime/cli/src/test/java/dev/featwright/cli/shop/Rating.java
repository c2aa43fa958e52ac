package dev.featwright.cli.shop;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.time.Instant;

@FeatureSet(key = "customer_id", eventTime = "rated_at")
public record Rating(
        long customerId, Instant ratedAt, @Feature int stars) {}
