package dev.featwright.expressions.spec;

import dev.featwright.expressions.formula.Direction;
import dev.featwright.expressions.formula.FeatureType;
import dev.featwright.expressions.formula.Operator;
import dev.featwright.expressions.formula.Transform;
import dev.featwright.expressions.time.Periods;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A fact set as it was declared, right or wrong. Expanding it finds the mistakes.
 *
 * @param name what messages call it
 * @param table its first table, without a schema. The names of the others start with it.
 * @param source a table's name or a query
 * @param dense whether an entity has a row for every period from its first to the newest in the source
 */
public record FactSetSpec(
        String name,
        String table,
        Optional<String> source,
        List<Key> key,
        Field time,
        Periods periods,
        List<Measure> measures,
        List<Pivot> pivots,
        List<Field> distributions,
        List<Integer> windows,
        List<Direction> directions,
        boolean dense,
        Narrowing narrowing) {

    public FactSetSpec {
        key = List.copyOf(key);
        measures = List.copyOf(measures);
        pivots = List.copyOf(pivots);
        distributions = distributions.stream().distinct().toList();
        windows = List.copyOf(windows);
        directions = directions.stream().distinct().sorted().toList();
    }

    public static SpecBuilder builder(String name, String table, Field time, Periods periods) {
        return new SpecBuilder(name, table, time, periods);
    }

    /** The fields that hold categories: the pivots, and then the distributions that are not among them. */
    public List<Field> categories() {
        return Stream.concat(pivots.stream().map(Pivot::field), distributions.stream())
                .distinct()
                .toList();
    }

    /** The operators, directions and windows that apply to values of a type. */
    public List<Transform> transforms(FeatureType type) {
        List<Transform> transforms = new ArrayList<>();
        for (Direction direction : directions) {
            for (Operator operator : Operator.values()) {
                if (narrowing.applies(operator, type)) {
                    for (int window : operator.hasWindow() ? windows : List.of(0)) {
                        transforms.add(new Transform(operator, direction, window));
                    }
                }
            }
        }
        return transforms;
    }

    /** The columns that every table starts with: the key, and the period under the name of the time. */
    public List<Field> leadingColumns() {
        return Stream.concat(key.stream().map(Key::field), Stream.of(time)).toList();
    }
}
