package dev.featwright.samples.benchmarks.runs;

import dev.featwright.samples.benchmarks.shape.Loan;
import dev.featwright.samples.benchmarks.shape.Seed;

/** Measures the costly feature with no database, since what it costs depends on the processor. */
public final class FeatureCost {

    private static final int MOST_ROWS = 20_000;

    private FeatureCost() {}

    public static double microseconds(int tableRows) {
        int rows = Math.min(tableRows, MOST_ROWS);
        double sum = 0;
        long start = System.nanoTime();
        for (int row = 1; row <= rows; row++) {
            sum += Loan.madeUp(new Seed(row, 0, rows)).monthlyRate();
        }
        long elapsed = System.nanoTime() - start;
        // Using the sum keeps the compiler from dropping the work.
        if (sum <= 0) {
            throw new IllegalStateException("The loans have no interest.");
        }
        return elapsed / 1e3 / rows;
    }
}
