package shop;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;

@FeatureSet(key = "visit_id")
record Visit(long visitId, int seconds) {

    @Feature
    boolean bounced() {
        return seconds < 10;
    }
}
