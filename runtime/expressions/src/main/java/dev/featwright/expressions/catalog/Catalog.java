package dev.featwright.expressions.catalog;

import dev.featwright.expressions.spec.FactSetSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** All that follows from a correct declaration. Immutable. */
public final class Catalog {

    /** What follows the set's table name in the name of its dictionary. */
    public static final String DICTIONARY_SUFFIX = "__dictionary";

    private final FactSetSpec spec;
    private final List<Feature> features;

    private final List<FeatureTable> tables;
    private final Map<String, Integer> indexes = new HashMap<>();

    Catalog(FactSetSpec spec, List<Feature> features, List<FeatureTable> tables) {
        this.spec = spec;
        this.features = List.copyOf(features);

        this.tables = List.copyOf(tables);
        features.forEach(feature -> indexes.put(feature.name(), indexes.size()));
    }

    public FactSetSpec spec() {
        return spec;
    }

    /** Those of one series are neighbours, here and in each table. */
    public List<Feature> features() {
        return features;
    }

    /** The place of a full name in {@link #features()}, or -1. */
    public int indexOf(String name) {
        return indexes.getOrDefault(name, -1);
    }

    /**
     * The same for a name that a user gave.
     *
     * @throws IllegalArgumentException if the set has no such feature
     */
    public int placeOf(String name) {
        int feature = indexOf(name);
        if (feature < 0) {
            throw new IllegalArgumentException(spec.name() + " has no feature " + name + ". Its names look like "
                    + features.get(features.size() - 1).name() + ", and its dictionary table lists them all.");
        }
        return feature;
    }

    public List<FeatureTable> tables() {
        return tables;
    }

    /** A row for each feature, where the set's table is called {@code base}. */
    public List<DictionaryRow> dictionary(String base) {
        List<DictionaryRow> rows = new ArrayList<>();
        for (FeatureTable table : tables) {
            String name = table.name(base);
            table.features()
                    .forEach(feature ->
                            rows.add(new DictionaryRow(feature.name(), name, feature.column(), feature.type())));
        }
        return List.copyOf(rows);
    }

    /** How many periods past the current one the longest forward window reaches. */
    public int reachAhead() {
        return features.stream()
                .flatMap(feature -> feature.transform().stream())
                .mapToInt(transform -> transform.span().last())
                .reduce(0, Math::max);
    }
}
