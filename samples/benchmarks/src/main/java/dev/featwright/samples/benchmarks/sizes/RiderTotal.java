package dev.featwright.samples.benchmarks.sizes;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import java.math.BigDecimal;

/** Each rider's running totals. */
@FeatureSet(key = "rider", eventId = "trip_id", source = "raw_trips")
record RiderTotal(
        long tripId,
        String rider,
        @Feature(merge = Merge.SUM) BigDecimal fare,
        @Feature(merge = Merge.MEAN) double km,
        @Feature(merge = Merge.LAST) String district) {}
