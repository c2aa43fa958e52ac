package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.internal.row.StoredRows;

/** Computes each row on the calling thread, as it is taken. */
final class PlainStretch<R> implements Stretch {

    private final RowWork<R> work;
    private final int end;
    private final long start = System.nanoTime();

    PlainStretch(RowWork<R> work, int end) {
        this.work = work;
        this.end = end;
    }

    @Override
    public int end() {
        return end;
    }

    @Override
    public boolean take(int row, StoredRows into) {
        R value = work.select(row);
        if (value != null) {
            work.compute(value, row, into);
        }
        return value != null;
    }

    @Override
    public long nanos() {
        return System.nanoTime() - start;
    }
}
