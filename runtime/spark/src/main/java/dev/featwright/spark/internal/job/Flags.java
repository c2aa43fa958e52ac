package dev.featwright.spark.internal.job;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Write;
import dev.featwright.spark.internal.set.SetHandle;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The pipeline's options that a job's arguments can set. They travel to the executors. */
@SuppressWarnings("serial") // Its lambda calls a private method.
final class Flags implements Serializable {

    private static final long serialVersionUID = 1L;

    @Option(names = "--write", paramLabel = "MODE", description = "upsert (the default), insert or overwrite.")
    private @Nullable Write write;

    @Option(names = "--prune", description = "Deletes the rows whose key has left the source.")
    private boolean prune;

    @Option(names = "--allow-empty-source", description = "Lets an empty source delete every row.")
    private boolean allowEmptySource;

    @Option(names = "--table", paramLabel = "NAME", description = "Another table in the database.")
    private @Nullable String table;

    @Option(names = "--all", description = "Computes the rows that the database already holds, too.")
    private boolean all;

    @Option(names = "--quarantine", description = "Keeps bad rows in the database, and goes on.")
    private boolean quarantine;

    <R> SetHandle<R> applyTo(SetHandle<R> set) {
        return SetHandle.of(set.definition(), database -> apply(set.pipeline(database)));
    }

    private <R> Pipeline<R, ?, ?> apply(Pipeline<R, ?, ?> given) {
        Pipeline<R, ?, ?> pipeline = write == null ? given : given.write(write);
        pipeline = prune ? pipeline.prune(true) : pipeline;
        pipeline = allowEmptySource ? pipeline.allowEmptySource(true) : pipeline;
        pipeline = table == null ? pipeline : pipeline.into(table);
        pipeline = all ? pipeline.fetch(Fetch.ALL) : pipeline;
        return quarantine ? pipeline.onBadRow(OnBadRow.QUARANTINE) : pipeline;
    }
}
