package dev.featwright.schedule;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;

@FeatureSet(key = "id", source = "orders")
record Order(long id, int quantity) {

    @Feature
    boolean bulk() {
        return quantity >= 10;
    }
}
