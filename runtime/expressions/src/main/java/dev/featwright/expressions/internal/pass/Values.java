package dev.featwright.expressions.internal.pass;

/** The values of one series, by row. */
final class Values {

    double[] byRow = new double[0];

    /** What has overflowed becomes NULL, so that it spoils no window. */
    void set(double[] computed, int rows) {
        byRow = Buffers.atLeast(byRow, rows);
        for (int row = 0; row < rows; row++) {
            byRow[row] = Nodes.finiteOrNull(computed[row]);
        }
    }

    void setRatio(Values numerator, Values denominator, int rows) {
        byRow = Buffers.atLeast(byRow, rows);
        CallNode.divide(byRow, numerator.byRow, denominator.byRow, 0, rows);
        set(byRow, rows);
    }
}
