package dev.featwright.server;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.time.LocalDate;
import java.util.UUID;

@FeatureSet(key = "account", eventTime = "day")
record Balance(UUID account, LocalDate day, @Feature long cents) {}
