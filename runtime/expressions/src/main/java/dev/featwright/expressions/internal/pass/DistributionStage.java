package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.catalog.Distribution;
import dev.featwright.expressions.formula.Expr;
import dev.featwright.expressions.formula.Span;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/** Computes the distributions of one measure over one field: an aggregate for each category, and then the metrics. */
final class DistributionStage {

    private final int category;
    private final IndexSort sort = new IndexSort();
    private final Machine aggregates = new Machine();
    private final Machine metrics = new Machine();
    private final Map<Program, List<Target>> targets = new LinkedHashMap<>();
    private double[] rankOfFact = new double[0];
    private int[] order = new int[0];
    private double[] values = new double[0];
    private double[] rankOfGroup = new double[0];
    private int[] groupStarts = new int[1];
    private int[] rowStarts = new int[1];

    DistributionStage(int category) {
        this.category = category;
    }

    void add(Distribution distribution, Values series) {
        targets.computeIfAbsent(aggregates.compile(distribution.aggregate().formula()), program -> new ArrayList<>())
                .add(new Target(metrics.compile(distribution.metric().formula()), series));
    }

    void run(Facts facts, SortedMeasure measure, int rows) {
        rankOfFact = Buffers.atLeast(rankOfFact, facts.size());
        facts.categoryColumn(category).rank(facts.size(), rankOfFact);
        int groups = group(measure, rows);
        aggregates.bounds(Span.NOW).setRuns(groupStarts, groups);
        aggregates.load(values, measure.starts[rows], groups);
        metrics.bounds(Span.NOW).setRuns(rowStarts, rows);
        metrics.input(Expr.Input.CATEGORY).values = rankOfGroup;
        targets.forEach((aggregate, series) -> {
            metrics.load(aggregates.run(aggregate), groups, rows);
            series.forEach(target -> target.run(metrics, rows));
        });
    }

    /** Makes a group of each period and category. The sort is stable, so values stay in order within it. */
    private int group(SortedMeasure measure, int rows) {
        int size = measure.starts[rows];
        order = Buffers.atLeast(order, size);
        values = Buffers.atLeast(values, size);
        rankOfGroup = Buffers.atLeast(rankOfGroup, size);
        groupStarts = Buffers.atLeast(groupStarts, size + 1);
        rowStarts = Buffers.atLeast(rowStarts, rows + 1);
        System.arraycopy(measure.facts, 0, order, 0, size);
        IntBinaryOperator byCategory = (one, other) -> Double.compare(rankOfFact[one], rankOfFact[other]);
        int groups = 0;
        for (int row = 0; row < rows; row++) {
            int first = measure.starts[row];
            sort.sort(order, first, measure.starts[row + 1], byCategory);
            for (int at = first; at < measure.starts[row + 1]; at++) {
                if (at == first || byCategory.applyAsInt(order[at - 1], order[at]) != 0) {
                    rankOfGroup[groups++] = rankOfFact[order[at]];
                }
                values[at] = measure.values[order[at]];
                groupStarts[groups] = at + 1;
            }
            rowStarts[row + 1] = groups;
        }
        return groups;
    }
}
