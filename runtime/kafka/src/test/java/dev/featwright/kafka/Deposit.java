package dev.featwright.kafka;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;

/** It has no {@code eventId}, so nothing but the positions keeps an event from counting twice. */
@FeatureSet(key = "account")
record Deposit(String account, long amount) {

    @Feature(merge = Merge.SUM)
    long total() {
        return amount;
    }

    @Feature(merge = Merge.SUM)
    long deposits() {
        return 1;
    }

    @Feature
    long lastAmount() {
        return amount;
    }

    static String json(String account, Object amount) {
        return "{\"account\": \"" + account + "\", \"amount\": " + amount + "}";
    }
}
