package dev.featwright.runtime.internal.compute;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.call.Effort;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.internal.row.StoredRows;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.spi.Computation;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Rows that were computed before the table was locked. */
public final class SuppliedFeed implements Feed {

    private final Layout layout;
    private final BatchReader rows;
    private long stamp;
    private int nonFinite;

    private SuppliedFeed(Layout layout, BatchReader working, int chunkSize) {
        List<Integer> identity = Sorter.leading(layout.identity.size());
        this.layout = layout;
        this.rows = identity.isEmpty()
                ? Spool.drain(working, layout.working)
                : Sorter.sort(working, layout.working, identity, chunkSize);
    }

    /** Takes and checks every row. */
    public static <F> SuppliedFeed of(
            FeatureSetDefinition<?, F, ?> definition, Iterator<? extends F> rows, int chunkSize) {
        Computation<F> copy = definition.codec()::writeFeatures;
        AtomicInteger nonFinite = new AtomicInteger();
        BatchReader checked = BatchReader.of(
                () -> {
                    StoredRows taken = new StoredRows(definition.layout(), Stamps.UNKNOWN, 1);
                    while (taken.batch().size() < chunkSize && rows.hasNext()) {
                        taken.add(Objects.requireNonNull(rows.next(), "a row is null"), copy);
                    }
                    nonFinite.addAndGet(taken.nonFinite());
                    return taken.batch().size() == 0 ? null : taken.batch();
                },
                () -> {});
        SuppliedFeed feed = new SuppliedFeed(definition.layout(), checked, chunkSize);
        feed.nonFinite = nonFinite.get();
        return feed;
    }

    public static SuppliedFeed of(Layout layout, Batch working, int chunkSize) {
        return new SuppliedFeed(layout, BatchReader.of(working), chunkSize);
    }

    /** The stamp is known only once the database is. */
    public Feed stamped(long logic) {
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
        Effort effort = new Effort(batch.size(), 0, nonFinite, 0, 0);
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
