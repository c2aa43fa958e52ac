package dev.featwright.samples.benchmarks.sizes;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.math.BigDecimal;

/** Trips whose edits are followed. */
@FeatureSet(key = "trip_id", updatedAt = "revision", source = "raw_trips")
record EditedTrip(long tripId, int revision, @Feature String district, double km, BigDecimal fare) {

    @Feature
    double farePerKm() {
        return fare.doubleValue() / km;
    }
}
