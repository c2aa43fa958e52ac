package dev.featwright.server;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;

@FeatureSet(key = {})
record Click(@Feature String page) {}
