package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.catalog.Cell;
import dev.featwright.expressions.formula.Span;
import dev.featwright.expressions.spec.FactSetSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Computes the cells of one measure. The facts of a combination of categories are picked once for all aggregates. */
final class CellStage {

    private record Combination(List<Integer> categories, List<String> values, List<Target> targets) {}

    private final FactSetSpec spec;
    private final Machine machine = new Machine();
    private final Bounds bounds = machine.bounds(Span.NOW);
    private final Map<List<Cell.Choice>, Combination> combinations = new LinkedHashMap<>();
    private int[] matches = new int[0];
    private double[] picked = new double[0];
    private int[] starts = new int[1];

    CellStage(FactSetSpec spec) {
        this.spec = spec;
    }

    void add(Cell cell, Values series) {
        Combination combination = combinations.computeIfAbsent(
                cell.choices(),
                choices -> new Combination(
                        choices.stream()
                                .map(Cell.Choice::field)
                                .map(spec.categories()::indexOf)
                                .toList(),
                        choices.stream().map(Cell.Choice::value).toList(),
                        new ArrayList<>()));
        combination.targets().add(new Target(machine.compile(cell.aggregate().formula()), series));
    }

    void run(Facts facts, SortedMeasure measure, int rows) {
        int size = measure.starts[rows];
        matches = Buffers.atLeast(matches, size);
        picked = Buffers.atLeast(picked, size);
        starts = Buffers.atLeast(starts, rows + 1);
        for (Combination combination : combinations.values()) {
            match(facts, measure, combination, size);
            pick(measure, rows);
            bounds.setRuns(starts, rows);
            machine.load(picked, starts[rows], rows);
            for (Target target : combination.targets()) {
                target.run(machine, rows);
            }
        }
    }

    private void match(Facts facts, SortedMeasure measure, Combination combination, int size) {
        Arrays.fill(matches, 0, size, 1);
        for (int choice = 0; choice < combination.categories().size(); choice++) {
            CategoryColumn column =
                    facts.categoryColumn(combination.categories().get(choice));
            int wanted = column.codeOf(combination.values().get(choice));
            int[] codes = column.codes();
            for (int at = 0; at < size; at++) {
                matches[at] &= codes[measure.facts[at]] == wanted ? 1 : 0;
            }
        }
    }

    /** Writes every value and moves on only after a match, since a branch here could not be predicted. */
    private void pick(SortedMeasure measure, int rows) {
        int count = 0;
        for (int row = 0; row < rows; row++) {
            for (int at = measure.starts[row]; at < measure.starts[row + 1]; at++) {
                picked[count] = measure.values[measure.facts[at]];
                count += matches[at];
            }
            starts[row + 1] = count;
        }
    }
}
