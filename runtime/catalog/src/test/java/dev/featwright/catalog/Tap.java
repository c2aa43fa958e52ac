package dev.featwright.catalog;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.time.Duration;
import java.time.Instant;

@FeatureSet(key = "id")
record Tap(long id, @Feature Instant tappedAt, @Feature Duration uptime) {}
