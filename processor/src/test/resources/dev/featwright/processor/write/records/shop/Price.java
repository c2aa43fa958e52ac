package shop;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.time.LocalDate;

@FeatureSet(key = "sku", eventTime = "valid_from", source = "prices")
public record Price(String sku, LocalDate validFrom, @Feature long cents) {}
