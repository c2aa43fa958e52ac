package dev.featwright.conformance.support;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;

/** A small feature set, for tests that are about something else than its features. */
@FeatureSet(key = "id", source = "raw_items")
public record Item(long id, String label, double price) {

    @Feature
    double doubled() {
        if (price < 0) {
            throw new IllegalStateException("a negative price");
        }
        return 2 * price;
    }

    @Feature
    String tag() {
        return "#" + label;
    }
}
