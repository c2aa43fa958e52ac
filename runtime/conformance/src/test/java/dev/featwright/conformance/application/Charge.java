package dev.featwright.conformance.application;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;

/** A small merging set, for tests that are about something else than its merges. */
@FeatureSet(key = "account", eventId = "id", source = "raw_charges", table = "balances")
public record Charge(long id, String account, int amount) {

    @Feature(merge = Merge.SUM)
    long balance() {
        if (amount < 0) {
            throw new IllegalStateException("a negative amount");
        }
        return amount;
    }
}
