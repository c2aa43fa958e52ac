package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.internal.row.StoredRows;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.spi.Computation;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rows that the caller has computed. */
final class SuppliedFeed implements Feed {

    private final Layout layout;
    private final BatchReader rows;
    private long stamp;
    private int nonFinite;

    private <F> SuppliedFeed(FeatureSetDefinition<?, F, ?> definition, Iterator<? extends F> supplied, int chunkSize) {
        this.layout = definition.layout();
        Computation<F> copy = definition.codec()::writeFeatures;
        BatchReader checked = BatchReader.of(
                () -> {
                    StoredRows taken = new StoredRows(layout, Stamps.UNKNOWN, 1);
                    while (taken.batch().size() < chunkSize && supplied.hasNext()) {
                        taken.add(Objects.requireNonNull(supplied.next(), "a row is null"), copy);
                    }
                    nonFinite += taken.nonFinite();
                    return taken.batch().size() == 0 ? null : taken.batch();
                },
                () -> {});
        List<Integer> identity = Sorter.leading(layout.identity.size());
        this.rows = layout.identity.size() > 0
                ? Sorter.sort(checked, layout.working, identity, chunkSize)
                : Spool.drain(checked, layout.working);
    }

    /** Takes and checks every row. */
    static <F> SuppliedFeed of(FeatureSetDefinition<?, F, ?> definition, Iterator<? extends F> rows, int chunkSize) {
        return new SuppliedFeed(definition, rows, chunkSize);
    }

    /** The stamp is known only once the database is. */
    Feed stamped(long logic) {
        stamp = logic;
        return this;
    }

    @Override
    public @Nullable Chunk next() {
        Batch batch = rows.next();
        if (batch == null) {
            return null;
        }
        for (int row = 0; row < batch.size(); row++) {
            batch.vector(layout.stamp).setLong(row, stamp);
        }
        Chunk.Effort effort = new Chunk.Effort(batch.size(), 0, nonFinite, 0, 0);
        nonFinite = 0;
        return new Chunk(batch, List.of(), effort, Chunk.End.OPEN);
    }

    @Override
    public boolean isWhole() {
        return true;
    }

    @Override
    public void close() {
        rows.close();
    }
}
