package dev.featwright.runtime.internal.compute;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Threads;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.books.Rejection;
import dev.featwright.runtime.internal.call.Effort;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.StoredRows;
import dev.featwright.runtime.spi.Computation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Filters source rows, and computes their features. Whichever threads do the computing, each row is counted, rejected
 * and held against the limit here, in order.
 */
public final class ComputingFeed<R> implements Feed {

    private final FeatureSetDefinition<R, ?, ?> definition;
    private final Layout layout;
    private final Computation<R> computation;
    private final long stamp;
    private final Step.Read.Taking taking;
    private final Selection selection;
    private final RowCost cost = new RowCost();
    private final Workers workers;
    private final Supplier<BatchReader> opener;
    private final Tracker tracker;
    private @Nullable BatchReader source;
    private @Nullable BadRow pending;
    private boolean cutShort;

    public ComputingFeed(
            FeatureSetDefinition<R, ?, ?> definition,
            Computation<R> computation,
            long stamp,
            Step.Read.Taking taking,
            Threads threads,
            Supplier<BatchReader> opener,
            Tracker tracker) {
        this.definition = definition;
        this.layout = definition.layout();
        this.computation = computation;
        this.stamp = stamp;
        this.taking = taking;
        this.selection = new Selection(layout, taking);
        this.workers = new Workers(definition, threads, taking.filter().isPresent());
        this.opener = opener;
        this.tracker = tracker;
    }

    /** The rows before a bad one are given first, so that the first fault is found wherever the chunks fall. */
    @Override
    public @Nullable Chunk next() {
        if (pending != null) {
            throw pending;
        }
        long fetchStart = System.nanoTime();
        if (source == null) {
            source = opener.get();
        }
        Batch batch = cutShort ? null : source.next();
        Chunk chunk = batch == null ? null : compute(batch, System.nanoTime() - fetchStart);
        return chunk != null && chunk.effort().fetched() == 0 ? next() : chunk;
    }

    private Chunk compute(Batch batch, long fetchNanos) {
        long start = System.nanoTime();
        RowWork<R> work = new RowWork<>(definition, computation, stamp, selection, batch);
        StoredRows computed = work.newRows(batch.size());
        List<Rejection> rejections = new ArrayList<>();
        int[] madeFrom = new int[batch.size()];
        int filtered = 0;
        int row = 0;
        while (row < batch.size() && pending == null && !selection.endsBefore(batch, row)) {
            int first = row;
            Stretch stretch = stretch(work, first);
            for (int end = stretch.end(); row < end && !selection.endsBefore(batch, row); row++) {
                try {
                    if (stretch.take(row, computed)) {
                        selection.count(batch, row);
                        madeFrom[computed.batch().size() - 1] = row;
                    } else {
                        filtered++;
                    }
                } catch (BadRow unplaced) {
                    BadRow e = tracker.rejected(unplaced, batch, row);
                    // An interrupt is about the run, not about the row.
                    if (!taking.quarantines() || Thread.currentThread().isInterrupted()) {
                        pending = e;
                        break;
                    }
                    rejections.add(Rejection.of(layout, batch, row, e));
                    if (layout.identity.size() > 0) {
                        madeFrom[computed.batch().size()] = Tracker.NO_ROW;
                        computed.addPlaceholder(batch, row);
                    }
                }
            }
            cost.add(row - first, stretch.nanos());
        }
        cutShort = pending == null && row < batch.size();
        tracker.computed(batch, madeFrom, computed.batch().size());
        Effort effort = new Effort(row, filtered, computed.nonFinite(), fetchNanos, System.nanoTime() - start);
        return new Chunk(computed.batch(), rejections, effort, Chunk.End.OPEN);
    }

    private Stretch stretch(RowWork<R> work, int first) {
        int left = work.source().size() - first;
        int threads = workers.available(cost.threadsWorthUsing(left));
        return threads > 1
                ? SpreadStretch.compute(work, first, taking.quarantines(), workers, threads)
                : new PlainStretch(work, first + Math.min(left, cost.rowsToTime()));
    }

    @Override
    public boolean isWhole() {
        return !cutShort;
    }

    @Override
    public void close() {
        workers.close();
        if (source != null) {
            source.close();
        }
    }
}
