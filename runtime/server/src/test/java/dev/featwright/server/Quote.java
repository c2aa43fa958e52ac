package dev.featwright.server;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.util.function.LongSupplier;

/** Its feature asks a collaborator. */
@FeatureSet(key = "id")
record Quote(long id) {

    @Feature
    long price(LongSupplier market) {
        return market.getAsLong();
    }
}
