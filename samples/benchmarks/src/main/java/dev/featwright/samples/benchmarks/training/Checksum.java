package dev.featwright.samples.benchmarks.training;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;

/** Stands for a consumer that reads every cell. It depends on each cell and its row, and not on the order of the rows. */
final class Checksum {

    private static final long NULL = 0x5851F42D4C957F2DL;

    private long rows;
    private long sum;
    private long row;

    void add(long value, boolean isNull) {
        row = Long.rotateLeft((row + (isNull ? NULL : value) + 1) * 0x9E3779B97F4A7C15L, 31);
    }

    void add(double value, boolean isNull) {
        add(Double.doubleToLongBits(value), isNull);
    }

    void endRow() {
        rows++;
        sum += row;
        row = 0;
    }

    void add(Batch batch) {
        for (int at = 0; at < batch.size(); at++) {
            for (int column = 0; column < batch.width(); column++) {
                Vector cells = batch.vector(column);
                if (cells.type() == ValueType.DOUBLE) {
                    add(cells.getDouble(at), cells.isNull(at));
                } else {
                    add(cells.getLong(at), cells.isNull(at));
                }
            }
            endRow();
        }
    }

    @Override
    public String toString() {
        return rows + " rows with the checksum " + sum;
    }
}
