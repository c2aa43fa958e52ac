package dev.featwright.expressions.catalog;

import dev.featwright.expressions.formula.FeatureType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The rule that gives a feature's table from its name alone. While the layout stays the same, no feature moves.
 *
 * @param byOperator whether each operator, direction and window has tables of its own
 * @param parts into how many tables each is divided, by a hash of the name without the operator
 */
record Layout(boolean byOperator, int parts) {

    /** Text keeps up to 40 bytes in the row, where a number keeps 8. */
    private static final int COLUMNS_PER_TEXT = 5;

    private record Place(String suffix, int part) {}

    /** Those of the coarsest layout that fits. */
    static List<FeatureTable> tablesOf(List<Feature> features) {
        for (Layout layout = new Layout(false, 1); ; layout = layout.finer()) {
            List<FeatureTable> tables = layout.place(features);
            if (fit(tables)) {
                return tables;
            }
        }
    }

    private Layout finer() {
        return new Layout(true, byOperator ? parts * 2 : parts);
    }

    private List<FeatureTable> place(List<Feature> features) {
        Map<Series, Integer> partOf = new HashMap<>();
        Map<Place, List<Feature>> places = new LinkedHashMap<>();
        for (Feature feature : features) {
            int part =
                    partOf.computeIfAbsent(feature.series(), series -> (int) (Identifiers.hash(series.name()) % parts));
            String operator = feature.transform()
                    .filter(transform -> byOperator)
                    .map(transform -> Segments.SEPARATOR + transform.shortName())
                    .orElse("");
            String suffix = operator + (part == 0 ? "" : Segments.SEPARATOR + (part + 1));
            places.computeIfAbsent(new Place(suffix, part), place -> new ArrayList<>())
                    .add(feature);
        }
        List<FeatureTable> tables = new ArrayList<>();
        places.forEach((place, held) -> tables.add(new FeatureTable(place.suffix(), place.part(), held)));
        return tables;
    }

    /** A script keeps the series of each part in one table, so they must fit too. */
    private static boolean fit(List<FeatureTable> tables) {
        Map<Integer, Set<Series>> parts = new HashMap<>();
        for (FeatureTable table : tables) {
            table.features()
                    .forEach(feature -> parts.computeIfAbsent(table.part(), part -> new HashSet<>())
                            .add(feature.series()));
        }
        return tables.stream()
                        .allMatch(table -> fitsRow(table.features().stream().map(Feature::type)))
                && parts.values().stream()
                        .allMatch(series -> fitsRow(series.stream().map(Series::type)));
    }

    private static boolean fitsRow(Stream<FeatureType> columns) {
        return columns.mapToInt(type -> type == FeatureType.CATEGORY ? COLUMNS_PER_TEXT : 1)
                        .sum()
                <= FeatureTable.MOST_COLUMNS;
    }
}
