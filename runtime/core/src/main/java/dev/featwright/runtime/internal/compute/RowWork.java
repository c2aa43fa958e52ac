package dev.featwright.runtime.internal.compute;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.internal.row.StoredRows;
import dev.featwright.runtime.spi.Computation;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What is done to each row of one source batch. Only {@link #compute} may be called from other threads. */
public final class RowWork<R> {

    private final Layout layout;
    private final Computation<R> computation;
    private final long stamp;
    private final Selection selection;
    private final Batch source;
    private final IntFunction<R> records;

    RowWork(
            FeatureSetDefinition<R, ?, ?> definition,
            Computation<R> computation,
            long stamp,
            Selection selection,
            Batch source) {
        this.layout = definition.layout();
        this.computation = computation;
        this.stamp = stamp;
        this.selection = selection;
        this.source = source;
        this.records = Decoder.rows(definition, source);
    }

    /** The working rows of those source rows that pass a filter, with no logic's stamp. It stops at the first bad row. */
    public static <R> Batch computeAll(Workload<R> workload, Optional<Predicate<Object>> filter, Batch source) {
        FeatureSetDefinition<R, ?, ?> perRow = workload.job().definition().perRow();
        Selection selection = new Selection(
                perRow.layout(), Step.Read.Taking.plainly(filter, OptionalLong.empty(), false, source.size()));
        RowWork<R> work = new RowWork<>(perRow, workload.computation(), Stamps.UNKNOWN, selection, source);
        StoredRows computed = work.newRows(source.size());
        for (int row = 0; row < source.size(); row++) {
            work.take(row, computed);
        }
        return computed.batch();
    }

    Batch source() {
        return source;
    }

    /** Whether there is such a row, and the limit leaves room for it after so many that are selected but not counted. */
    boolean surelyReaches(int row, int uncounted) {
        return row < source.size() && selection.surelyReaches(source, row, uncounted);
    }

    /** The row's record, or null if the filter skips it. */
    @Nullable
    R select(int row) {
        R value = records.apply(row);
        return selection.passes(value, source, row) ? value : null;
    }

    void compute(R value, int row, StoredRows into) {
        into.add(value, computation, source, row);
    }

    /** Selects a row and computes it. False if the filter skips it. */
    boolean take(int row, StoredRows into) {
        R value = select(row);
        if (value != null) {
            compute(value, row, into);
        }
        return value != null;
    }

    StoredRows newRows(int capacity) {
        return new StoredRows(layout, stamp, capacity);
    }
}
