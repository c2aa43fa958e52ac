package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.compute.Selection;
import dev.featwright.runtime.internal.compute.Tracker;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.internal.stored.RowStream;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The fetch stage alone. */
public final class SourceRows {

    private SourceRows() {}

    public static <R> Stream<R> stream(Job<R, ?, ?> job) {
        FeatureSetDefinition<R, ?, ?> definition = job.definition();
        return Context.read(job, unlocated -> {
            Findings found = Findings.of(unlocated, job.options());
            Context context = found.context();
            Step.Read read = found.planFetch();
            context.recorder().enter(Stage.FETCH);
            BatchReader spooled;
            Tracker tracker;
            try (Intake intake = Intake.of(context, read)) {
                spooled = Spool.drain(intake.open(), intake.schema());
                tracker = intake.tracker();
            }
            Selection selection = new Selection(definition.layout(), read.taking());
            return RowStream.<R>of(job.options().table(), spooled, batch -> {
                IntFunction<R> rows = Decoder.rows(definition, batch);
                return row -> {
                    try {
                        R value = selection.endsBefore(batch, row) ? null : rows.apply(row);
                        if (value == null || !selection.passes(value, batch, row)) {
                            return null;
                        }
                        selection.count(batch, row);
                        return value;
                    } catch (BadRow e) {
                        throw tracker.rejected(e, batch, row);
                    }
                };
            });
        });
    }
}
