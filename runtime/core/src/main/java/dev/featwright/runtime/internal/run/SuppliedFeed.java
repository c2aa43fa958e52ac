package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.row.StoredRows;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.spi.Computation;
import java.util.Iterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rows that the caller has computed. */
final class SuppliedFeed implements Feed {

    private final Spool<Chunk> chunks;

    private SuppliedFeed(Schema schema) {
        this.chunks = new Spool<>(new Chunk.Bytes(new BatchFormat(schema)), Spool.USUAL_BYTES);
    }

    /** Takes and checks every row. */
    static <F> Feed of(FeatureSetDefinition<?, F, ?> definition, Iterator<? extends F> rows, int chunkSize) {
        SuppliedFeed feed = new SuppliedFeed(definition.columns());
        Computation<F> copy = definition.codec()::writeFeatures;
        try {
            while (rows.hasNext()) {
                long start = System.nanoTime();
                StoredRows taken = new StoredRows(definition, 1);
                while (taken.size() < chunkSize && rows.hasNext()) {
                    taken.add(Objects.requireNonNull(rows.next(), "a row is null"), copy);
                }
                feed.chunks.add(
                        new Chunk(taken.batch(), taken.size(), taken.nonFinite(), System.nanoTime() - start, 0));
            }
            return feed;
        } catch (RuntimeException e) {
            feed.close();
            throw e;
        }
    }

    @Override
    public @Nullable Chunk next() {
        return chunks.poll();
    }

    @Override
    public void close() {
        chunks.close();
    }
}
