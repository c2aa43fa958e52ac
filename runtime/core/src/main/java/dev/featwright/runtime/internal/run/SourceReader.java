package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;

/** Opens the rows that a {@link Step.Read} stands for. */
final class SourceReader {

    private SourceReader() {}

    /** Where the writer shares the session, every row is read first, so that the query never sees this run's writes. */
    static BatchReader forRun(Context context, Step.Read step, boolean sharesSession) {
        Layout layout = context.layout();
        try (Repeats repeats = new Repeats(layout, true)) {
            BatchReader rows = open(context, step);
            if (step.taking().checksKeysFirst()) {
                Selection selection = new Selection(layout, step.taking());
                rows = rows.map(batch -> {
                    repeats.addSource(
                            batch, step.taking().filter().isEmpty() ? row -> true : passing(context, selection, batch));
                    return batch;
                });
            }
            if (layout.groups()) {
                rows = Sorter.sort(
                        rows,
                        layout.inputs,
                        layout.identityInputs,
                        step.taking().chunkSize());
            } else if (sharesSession) {
                rows = Spool.drain(rows, layout.inputs);
            }
            try {
                repeats.requireNone();
            } catch (Failure e) {
                rows.close();
                throw e;
            }
            return rows;
        }
    }

    static BatchReader open(Context context, Step.Read step) {
        Step.Read.Taking taking = step.taking();
        Layout layout = context.layout();
        boolean takesAllItReads = taking.filter().isEmpty()
                && !taking.quarantines()
                && step.delta().isEmpty()
                && !layout.groups();
        // One row past the limit shows that the limit left something behind.
        long mostRows = takesAllItReads
                ? Math.min(taking.limit().orElse(Long.MAX_VALUE), Long.MAX_VALUE - 1) + 1
                : Long.MAX_VALUE;
        BatchReader rows = new QueryReader(
                context.session(),
                step.query(),
                layout.inputs,
                step.cells(),
                taking.chunkSize(),
                mostRows,
                "the source of " + context.target().rowName());
        // A look-up on a connection that is still streaming would make a driver buffer all the rest.
        return step.delta()
                .map(delta -> Spool.drain(rows, layout.inputs)
                        .map(batch -> batch.where(NewRows.among(context, delta, batch))))
                .orElse(rows);
    }

    /** A bad row counts as taken, as it does when it is computed. */
    private static IntPredicate passing(Context context, Selection selection, Batch batch) {
        IntFunction<?> rows = Decoder.rows(context.target().definition(), batch);
        return row -> {
            try {
                return selection.passes(rows.apply(row), batch, row);
            } catch (BadRow e) {
                return true;
            }
        };
    }
}
