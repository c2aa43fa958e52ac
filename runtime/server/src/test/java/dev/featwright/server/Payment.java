package dev.featwright.server;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;

@FeatureSet(key = "customer_id", eventId = "payment_id")
record Payment(long paymentId, long customerId, long cents) {

    @Feature(merge = Merge.SUM)
    long totalCents() {
        return cents;
    }
}
