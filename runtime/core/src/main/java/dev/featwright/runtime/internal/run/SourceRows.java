package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.plan.FetchPlanner;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** The fetch stage alone. */
public final class SourceRows {

    private SourceRows() {}

    public static <R> Stream<R> stream(Job<R, ?, ?> job) {
        FeatureSetDefinition<R, ?, ?> definition = job.definition();
        return Context.read(job, context -> {
            Inspector.Findings found =
                    Inspector.tableAndSource(context, job.options().source());
            if (!job.options().fetch().equals(Fetch.ALL)) {
                TableRows.requireFit(context.target(), found.state());
            }
            Step.Read read = FetchPlanner.plan(context.target(), job.options(), found.state(), found.source(), true);
            context.recorder().enter(Stage.FETCH);
            BatchReader spooled = Spool.drain(SourceReader.open(context, read), definition.inputs());
            Selection<R> selection = new Selection<>(definition, read);
            return RowStream.<R>of(job.options().table(), spooled, batch -> {
                IntFunction<R> rows = Decoder.rows(definition, batch);
                return row -> {
                    R value = selection.isFull() ? null : rows.apply(row);
                    return value != null && selection.takes(value, batch, row) ? value : null;
                };
            });
        });
    }
}
