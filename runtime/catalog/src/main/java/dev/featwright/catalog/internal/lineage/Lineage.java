package dev.featwright.catalog.internal.lineage;

import java.util.List;

/**
 * What one feature is computed from.
 *
 * @param inputs the source columns that its code reads, also through other features, in the record's order
 * @param features the other features that it uses itself
 * @param exact false where the code could not be followed. {@code inputs} then has every column that it may read
 */
public record Lineage(List<String> inputs, List<String> features, boolean exact) {}
