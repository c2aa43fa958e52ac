package dev.featwright.cli.shop;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import java.time.LocalDate;

/** It has no eventId, so only a stream's positions keep an event from counting twice. */
@FeatureSet(key = "customer_id")
public record Payment(long customerId, long cents, LocalDate paidOn) {

    @Feature(merge = Merge.SUM)
    long total() {
        return cents;
    }

    @Feature(merge = Merge.MAX)
    LocalDate lastPaid() {
        return paidOn;
    }
}
