package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.books.Rejection;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.StoredRows;
import dev.featwright.runtime.spi.Computation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Filters source rows, and computes their features. */
final class ComputingFeed<R> implements Feed {

    private final FeatureSetDefinition<R, ?, ?> definition;
    private final Layout layout;
    private final Computation<R> computation;
    private final long stamp;
    private final Step.Read.Taking taking;
    private final Selection selection;
    private final Supplier<BatchReader> opener;
    private @Nullable BatchReader source;
    private @Nullable BadRow pending;
    private boolean cutShort;

    ComputingFeed(
            FeatureSetDefinition<R, ?, ?> definition,
            Computation<R> computation,
            long stamp,
            Step.Read.Taking taking,
            Supplier<BatchReader> opener) {
        this.definition = definition;
        this.layout = definition.layout();
        this.computation = computation;
        this.stamp = stamp;
        this.taking = taking;
        this.selection = new Selection(layout, taking);
        this.opener = opener;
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
        StoredRows computed = new StoredRows(layout, stamp, batch.size());
        List<Rejection> rejections = new ArrayList<>();
        IntFunction<R> rows = Decoder.rows(definition, batch);
        int filtered = 0;
        int row = 0;
        for (; row < batch.size(); row++) {
            if (selection.endsBefore(batch, row)) {
                cutShort = true;
                break;
            }
            try {
                R value = rows.apply(row);
                if (selection.passes(value, batch, row)) {
                    computed.add(value, computation, batch, row);
                    selection.count(batch, row);
                } else {
                    filtered++;
                }
            } catch (BadRow e) {
                // An interrupt is about the run, not about the row.
                if (!taking.quarantines() || Thread.currentThread().isInterrupted()) {
                    pending = e;
                    break;
                }
                rejections.add(Rejection.of(layout, batch, row, e));
                if (layout.identity.size() > 0) {
                    computed.addPlaceholder(batch, row);
                }
            }
        }
        Chunk.Effort effort =
                new Chunk.Effort(row, filtered, computed.nonFinite(), fetchNanos, System.nanoTime() - start);
        return new Chunk(computed.batch(), rejections, effort, Chunk.End.OPEN);
    }

    @Override
    public boolean isWhole() {
        return !cutShort;
    }

    @Override
    public void close() {
        if (source != null) {
            source.close();
        }
    }
}
