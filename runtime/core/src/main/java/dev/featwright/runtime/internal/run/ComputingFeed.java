package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.StoredRows;
import dev.featwright.runtime.spi.Computation;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Filters source rows, and computes their features. */
final class ComputingFeed<R> implements Feed {

    private final FeatureSetDefinition<R, ?, ?> definition;
    private final Computation<R> computation;
    private final Selection<R> selection;
    private final BatchReader source;
    private @Nullable BadRow pending;

    ComputingFeed(
            FeatureSetDefinition<R, ?, ?> definition, Computation<R> computation, Step.Read step, BatchReader source) {
        this.definition = definition;
        this.computation = computation;
        this.selection = new Selection<>(definition, step);
        this.source = source;
    }

    /** The rows before a bad one are given first, so that the first fault is found wherever the chunks fall. */
    @Override
    public @Nullable Chunk next() {
        if (pending != null) {
            throw pending;
        }
        long fetchStart = System.nanoTime();
        Batch batch = selection.isFull() ? null : source.next();
        if (batch == null) {
            return null;
        }
        long computeStart = System.nanoTime();
        StoredRows computed = new StoredRows(definition, batch.size());
        IntFunction<R> rows = Decoder.rows(definition, batch);
        IntFunction<String> names = row -> Decoder.identify(definition, batch, row);
        int row = 0;
        try {
            for (; row < batch.size() && !selection.isFull(); row++) {
                R value = rows.apply(row);
                if (selection.takes(value, batch, row)) {
                    computed.add(value, computation, names, row);
                }
            }
        } catch (BadRow e) {
            pending = e;
        }
        return new Chunk(
                computed.batch(),
                row,
                computed.nonFinite(),
                computeStart - fetchStart,
                System.nanoTime() - computeStart);
    }

    @Override
    public void close() {
        source.close();
    }
}
