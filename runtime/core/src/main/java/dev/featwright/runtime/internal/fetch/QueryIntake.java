package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.compute.Repeats;
import dev.featwright.runtime.internal.compute.Tracker;
import dev.featwright.runtime.internal.key.AscendingRows;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Reads a query, wherever it runs. It can be run again, and holds nothing between two readings. */
interface QueryIntake extends Intake {

    Context context();

    Step.Read step();

    /** The rows in key order, where the database can spare Java the sort. */
    default Optional<BatchReader> presorted() {
        return Optional.empty();
    }

    @Override
    default Schema schema() {
        return context().layout().inputs;
    }

    @Override
    default BatchReader detached() {
        return Spool.drain(open(), schema());
    }

    /** Where the writer shares the session, every row is read first, so that the query never sees this run's writes. */
    @Override
    default BatchReader forRun(boolean sharesSession) {
        Layout layout = context().layout();
        Step.Read.Taking taking = step().taking();
        Optional<BatchReader> presorted = presorted();
        UnaryOperator<BatchReader> arrange = rows -> {
            if (layout.groups() && presorted.isEmpty()) {
                return Sorter.sort(rows, schema(), layout.identityInputs, taking.chunkSize());
            }
            BatchReader ordered = taking.inAnyOrder() && !layout.groups()
                    ? new AscendingRows(rows, schema(), layout.identityInputs, taking.chunkSize())
                    : rows;
            return sharesSession ? Spool.drain(ordered, schema()) : ordered;
        };
        BatchReader rows = presorted.orElseGet(this::open);
        return taking.checksKeysFirst() ? Repeats.checkFirst(context(), taking, rows, arrange) : arrange.apply(rows);
    }

    @Override
    default Tracker tracker() {
        return Tracker.NONE;
    }

    @Override
    default void requireRepeatable() {}

    @Override
    default void close() {}
}
