package dev.featwright.runtime.internal.merge;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.key.CellOrder;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The least or the greatest value. */
final class Extreme implements Total {

    private final int column;
    private final int sign;
    private @Nullable Vector best;
    private int bestRow;

    /** The sign is 1 for the greatest, and -1 for the least. */
    Extreme(int column, int sign) {
        this.column = column;
        this.sign = sign;
    }

    @Override
    public int column() {
        return column;
    }

    @Override
    public void clear() {
        best = null;
    }

    @Override
    public void resume(Batch stored, int row) {
        best = stored.vector(column);
        bestRow = row;
    }

    @Override
    public void add(Batch rows, int row, Supplier<@Nullable String> event) {
        if (best == null || sign * CellOrder.compare(rows.vector(column), row, best, bestRow) > 0) {
            resume(rows, row);
        }
    }

    @Override
    public void write(Batch out, int row) {
        if (best != null) {
            out.vector(column).copy(row, best, bestRow);
        }
    }
}
