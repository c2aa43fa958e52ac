package dev.featwright.expressions.internal.pass;

import java.util.function.IntBinaryOperator;

/** The facts that have a value of one measure, by period and then by value. */
final class SortedMeasure {

    private final int measure;
    private final IndexSort sort = new IndexSort();

    /** By fact. */
    double[] values = new double[0];

    int[] facts = new int[0];

    /** Where each row starts in {@link #facts}, and where the last one ends. */
    int[] starts = new int[1];

    SortedMeasure(int measure) {
        this.measure = measure;
    }

    void load(Facts entity, Timeline timeline) {
        values = entity.measureColumn(measure).values(entity.size());
        facts = Buffers.atLeast(facts, entity.size());
        starts = Buffers.atLeast(starts, timeline.rows() + 1);
        IntBinaryOperator byValue = (one, other) -> Double.compare(values[one], values[other]);
        int size = 0;
        for (int row = 0; row < timeline.rows(); row++) {
            for (int at = timeline.starts()[row]; at < timeline.starts()[row + 1]; at++) {
                facts[size] = timeline.facts()[at];
                size += Double.isNaN(values[facts[size]]) ? 0 : 1;
            }
            sort.sort(facts, starts[row], size, byValue);
            starts[row + 1] = size;
        }
    }
}
