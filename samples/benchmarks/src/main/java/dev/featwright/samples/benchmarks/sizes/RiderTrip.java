package dev.featwright.samples.benchmarks.sizes;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.time.LocalDateTime;

/** Each rider's history. */
@FeatureSet(key = "rider", eventTime = "started_at", source = "raw_trips")
record RiderTrip(
        String rider,
        LocalDateTime startedAt,
        @Feature double km,
        @Feature String district) {}
