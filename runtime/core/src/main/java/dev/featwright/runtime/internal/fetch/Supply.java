package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.compute.Tracker;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Layout;

/** What a load gets from its {@link Step.Read}, wherever the rows are computed. */
public interface Supply extends AutoCloseable {

    /** The working rows, in the order that the writer needs. It may use the same session between two chunks. */
    <R> Feed computed(Workload<R> work, long stamp, Step.Read.Taking taking, boolean sharesSession);

    /** The key of every row that the source has, once the run's own rows have been read. */
    BatchReader keys();

    Tracker tracker();

    @Override
    void close();

    /** The keys of source rows, less those that have a NULL. */
    static Batch keysOf(Layout layout, Batch rows) {
        return complete(rows.project(layout.key, layout.keyInputs()));
    }

    static Batch complete(Batch keys) {
        return keys.where(Keys.leading(keys, keys.width())::isComplete);
    }
}
