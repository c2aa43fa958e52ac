package dev.featwright.training.internal;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Options;
import java.util.ArrayList;
import java.util.List;

/** The stored rows that a spine may get, sorted by their key and by the tick from which each was known. */
final class History implements AutoCloseable {

    private final KnownRows known;
    private final Sorter sorter;

    History(Share share) {
        this.known =
                new KnownRows(share.choice(), share.read(), share.table().name().toString());
        List<Integer> order = new ArrayList<>(Sorter.leading(share.layout().key.size()));
        order.add(share.read().size());
        this.sorter = new Sorter(known.schema(), order);
    }

    /** The rows may come in any order, and more than once. */
    void add(Batch stored) {
        sorter.add(known.of(stored));
    }

    /** The columns that were read, and last the tick. */
    BatchReader sorted() {
        return sorter.sorted(Options.chunkRows(Options.cells(known.schema())));
    }

    @Override
    public void close() {
        sorter.close();
    }
}
