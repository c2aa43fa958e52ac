package dev.featwright.server;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;

@FeatureSet(key = {"shop", "sku"})
record Product(String shop, String sku, @Feature int stock) {}
