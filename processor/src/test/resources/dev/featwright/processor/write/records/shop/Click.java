package shop;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;

@FeatureSet(key = {})
public record Click(String path) {

    @Feature boolean checkout() { return path.startsWith("/checkout"); }
}
