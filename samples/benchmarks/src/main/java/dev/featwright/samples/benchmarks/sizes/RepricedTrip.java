package dev.featwright.samples.benchmarks.sizes;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.math.BigDecimal;

/** {@link EditedTrip} after a release that changes one feature and adds another. */
@FeatureSet(key = "trip_id", updatedAt = "revision", source = "raw_trips")
record RepricedTrip(long tripId, int revision, @Feature String district, double km, BigDecimal fare) {

    @Feature
    double farePerKm() {
        return fare.doubleValue() / (km + 0.5);
    }

    @Feature
    boolean longHaul() {
        return km > 25;
    }
}
