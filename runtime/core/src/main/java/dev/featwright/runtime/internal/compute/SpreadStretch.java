package dev.featwright.runtime.internal.compute;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.StoredRows;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Rows that are computed ahead on several threads. What happened to each is kept, and happens again on the calling
 * thread when the row is taken, so nothing shows of the rows after the one that stops a run.
 */
final class SpreadStretch<R> implements Stretch {

    /** Threads claim rows in blocks. Many small ones let them finish together. */
    private static final int BLOCKS_PER_THREAD = 64;

    private final RowWork<R> work;
    private final int first;
    private final boolean quarantines;
    private final List<Outcome<R>> outcomes = new ArrayList<>();
    private final AtomicInteger unclaimed = new AtomicInteger();
    private final AtomicLong nanos = new AtomicLong();

    /** No thread starts on an outcome from this one on. */
    private final AtomicInteger stop = new AtomicInteger(Integer.MAX_VALUE);

    private SpreadStretch(RowWork<R> work, int first, boolean quarantines) {
        this.work = work;
        this.first = first;
        this.quarantines = quarantines;
    }

    /** Computes from the row {@code first} to the end of the batch, or as far as the limit is sure to reach. */
    static <R> Stretch compute(RowWork<R> work, int first, boolean quarantines, Workers workers, int threads) {
        SpreadStretch<R> stretch = new SpreadStretch<>(work, first, quarantines);
        stretch.select();
        workers.run(threads, () -> stretch.computeShare(threads), () -> stretch.stop.set(0));
        return stretch;
    }

    private void select() {
        int selected = 0;
        while (work.surelyReaches(end(), selected)) {
            int row = end();
            Outcome<R> outcome = new Outcome<>();
            outcomes.add(outcome);
            try {
                outcome.value = work.select(row);
                selected += outcome.value == null ? 0 : 1;
            } catch (RuntimeException | Error e) {
                outcome.failure = e;
            }
            if (endsRun(outcome)) {
                return;
            }
        }
    }

    private void computeShare(int threads) {
        long start = System.nanoTime();
        int size = outcomes.size();
        int block = Math.max(1, size / (threads * BLOCKS_PER_THREAD));
        StoredRows own = work.newRows(size / threads + block);
        for (int from = unclaimed.getAndAdd(block); from < size; from = unclaimed.getAndAdd(block)) {
            for (int index = from; index < Math.min(from + block, size) && index < stop.get(); index++) {
                compute(index, own);
            }
        }
        nanos.addAndGet(System.nanoTime() - start);
    }

    private void compute(int index, StoredRows own) {
        Outcome<R> outcome = outcomes.get(index);
        if (outcome.value == null) {
            return;
        }
        int nonFiniteBefore = own.nonFinite();
        try {
            work.compute(outcome.value, first + index, own);
            outcome.rows = own.batch();
            outcome.row = own.batch().size() - 1;
        } catch (RuntimeException | Error e) {
            // The calling thread may have a larger stack, so the row is left to it.
            outcome.failure = e instanceof BadRow && e.getCause() instanceof StackOverflowError ? null : e;
        }
        outcome.nonFinite = own.nonFinite() - nonFiniteBefore;
        outcome.interrupted = Thread.interrupted();
        if (endsRun(outcome)) {
            stop.accumulateAndGet(index, Math::min);
        }
    }

    private boolean endsRun(Outcome<R> outcome) {
        return outcome.interrupted || (outcome.failure != null && !(quarantines && outcome.failure instanceof BadRow));
    }

    @Override
    public int end() {
        return first + outcomes.size();
    }

    @Override
    public boolean take(int row, StoredRows into) {
        Outcome<R> outcome = outcomes.get(row - first);
        if (outcome.interrupted) {
            Thread.currentThread().interrupt();
        }
        if (outcome.isLeftUndone()) {
            work.compute(Objects.requireNonNull(outcome.value), row, into);
            return true;
        }
        into.countNonFinite(outcome.nonFinite);
        if (outcome.failure instanceof RuntimeException e) {
            throw e;
        } else if (outcome.failure instanceof Error e) {
            throw e;
        } else if (outcome.rows != null) {
            into.batch().addRow(outcome.rows, outcome.row);
        }
        return outcome.value != null;
    }

    @Override
    public long nanos() {
        return nanos.get();
    }

    /** A row that the filter skipped has neither a value nor a failure. */
    private static final class Outcome<R> {
        @Nullable
        R value;

        @Nullable
        Throwable failure;

        @Nullable
        Batch rows;

        int row;
        int nonFinite;
        boolean interrupted;

        /** An interrupt stopped the other threads before this row, or it overflowed their stack. */
        boolean isLeftUndone() {
            return value != null && failure == null && rows == null;
        }
    }
}
