package dev.featwright.runtime.internal.compute;

import dev.featwright.runtime.internal.row.StoredRows;

/** Computes each row on the calling thread, as it is taken. */
final class PlainStretch implements Stretch {

    private final RowWork<?> work;
    private final int end;
    private final long start = System.nanoTime();

    PlainStretch(RowWork<?> work, int end) {
        this.work = work;
        this.end = end;
    }

    @Override
    public int end() {
        return end;
    }

    @Override
    public boolean take(int row, StoredRows into) {
        return work.take(row, into);
    }

    @Override
    public long nanos() {
        return System.nanoTime() - start;
    }
}
