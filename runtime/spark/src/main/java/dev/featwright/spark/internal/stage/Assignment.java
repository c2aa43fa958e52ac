package dev.featwright.spark.internal.stage;

import dev.featwright.runtime.Dialect;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a run has decided that each share of its source is to go through.
 *
 * @param table the feature table, as the pipeline names it
 * @param stage the table beside it that takes the results
 * @param inputs which of the record's columns to read
 * @param delta null where every row is wanted
 * @param computing null where the rows are wanted as they are
 */
public record Assignment(
        Dialect dialect,
        String table,
        String stage,
        List<Integer> inputs,
        @Nullable Delta delta,
        @Nullable Computing computing,
        int chunkSize)
        implements Serializable {

    /**
     * How to pick the new rows.
     *
     * @param order the columns by which they are looked up, which is soonest done in that order
     * @param fresh the stamps that are current, or null where stale rows are not redone
     * @param hasOrphans whether events are on record for keys that somebody deleted
     */
    public record Delta(List<Integer> order, @Nullable Set<Long> fresh, boolean indexedInOrder, boolean hasOrphans)
            implements Serializable {}

    /** How to compute them. The stamp is that of the run's own logic. */
    public record Computing(long stamp, boolean quarantines) implements Serializable {}
}
