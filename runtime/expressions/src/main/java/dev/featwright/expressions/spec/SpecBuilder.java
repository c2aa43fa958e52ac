package dev.featwright.expressions.spec;

import dev.featwright.expressions.formula.Direction;
import dev.featwright.expressions.formula.Operator;
import dev.featwright.expressions.time.Periods;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Assembles a {@link FactSetSpec}. What is not set has the default that a user expects. */
public final class SpecBuilder {

    private final String name;
    private final String table;
    private final Field time;
    private final Periods periods;
    private final List<Key> key = new ArrayList<>();
    private final List<Measure> measures = new ArrayList<>();
    private final List<Pivot> pivots = new ArrayList<>();
    private final List<Field> distributions = new ArrayList<>();
    private Optional<String> source = Optional.empty();
    private List<Integer> windows = List.of();
    private List<Direction> directions = List.of(Direction.BACKWARD);
    private boolean dense;
    private Optional<Set<Operator>> operators = Optional.empty();
    private boolean marginals = true;
    private Ratios ratios = Ratios.ALL;
    private List<String> include = List.of();
    private List<String> exclude = List.of();

    SpecBuilder(String name, String table, Field time, Periods periods) {
        this.name = name;
        this.table = table;
        this.time = time;
        this.periods = periods;
    }

    public SpecBuilder source(String tableOrQuery) {
        source = Optional.of(tableOrQuery);
        return this;
    }

    public SpecBuilder add(Key column) {
        key.add(column);
        return this;
    }

    public SpecBuilder add(Measure measure) {
        measures.add(measure);
        return this;
    }

    public SpecBuilder add(Pivot pivot) {
        pivots.add(pivot);
        return this;
    }

    public SpecBuilder addDistribution(Field field) {
        distributions.add(field);
        return this;
    }

    public SpecBuilder windows(int... lengths) {
        windows = IntStream.of(lengths).boxed().toList();
        return this;
    }

    public SpecBuilder directions(Direction... chosen) {
        directions = List.of(chosen);
        return this;
    }

    public SpecBuilder dense(boolean everyPeriod) {
        dense = everyPeriod;
        return this;
    }

    /** With none, the set has only features within one period. */
    public SpecBuilder operators(Operator... chosen) {
        operators = Optional.of(Set.copyOf(List.of(chosen)));
        return this;
    }

    public SpecBuilder marginals(boolean kept) {
        marginals = kept;
        return this;
    }

    public SpecBuilder ratios(Ratios chosen) {
        ratios = chosen;
        return this;
    }

    public SpecBuilder include(String... patterns) {
        include = List.of(patterns);
        return this;
    }

    public SpecBuilder exclude(String... patterns) {
        exclude = List.of(patterns);
        return this;
    }

    public FactSetSpec build() {
        Narrowing narrowing = new Narrowing(operators, marginals, ratios, include, exclude);
        return new FactSetSpec(
                name,
                table,
                source,
                key,
                time,
                periods,
                measures,
                pivots,
                distributions,
                windows,
                directions,
                dense,
                narrowing);
    }
}
