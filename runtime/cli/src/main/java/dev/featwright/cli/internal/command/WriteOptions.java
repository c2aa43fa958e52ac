package dev.featwright.cli.internal.command;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Threads;
import dev.featwright.runtime.Write;
import java.time.temporal.Temporal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** The pipeline's options for what is fetched and written. */
final class WriteOptions {

    @Option(
            names = "--fetch",
            paramLabel = "ROWS",
            description =
                    "delta (default), all, after-max-key, or since-watermark:LOOKBACK, as in since-watermark:10m.")
    @Nullable
    Fetch fetch;

    @Option(names = "--write", paramLabel = "HOW", description = "upsert (default), insert or overwrite.")
    @Nullable
    Write write;

    @Option(names = "--prune", description = "Deletes stored rows whose key has left the source.")
    @Nullable
    Boolean prune;

    @Option(names = "--allow-empty-source", description = "Lets --prune and --write overwrite empty the table.")
    @Nullable
    Boolean allowEmptySource;

    @Option(names = "--on-bad-row", paramLabel = "WHAT", description = "fail (default) or quarantine.")
    @Nullable
    OnBadRow onBadRow;

    @Option(names = "--limit", paramLabel = "ROWS", description = "Computes at most this many rows.")
    @Nullable
    Long limit;

    @Option(
            names = "--commit-every",
            paramLabel = "ROWS",
            description = "Commits this often, so that a stop keeps the work.")
    @Nullable
    Long commitEvery;

    @Option(
            names = "--chunk-size",
            paramLabel = "ROWS",
            description = "Rows at a time. Default: 5000, or fewer wide rows.")
    @Nullable
    Integer chunkSize;

    @Option(
            names = "--threads",
            paramLabel = "WHICH",
            description = "Whether costly features use every core: auto (default), one or thread-safe.")
    @Nullable
    Threads threads;

    @Option(
            names = "--complete-through",
            paramLabel = "TIME",
            description = "For a fact set: the source has every fact up to this date or time.")
    @Nullable
    Temporal completeThrough;

    @ArgGroup(validate = false, exclusive = false)
    ChangeOptions changes = new ChangeOptions();

    @ArgGroup(validate = false, exclusive = false)
    TargetOptions targets = new TargetOptions();

    void applyTo(List<Setup> setups, Invocation invocation) {
        changes.applyTo(setups);
        targets.applyTo(setups, invocation);
        for (Setup setup : setups) {
            setup.with(fetch, Pipeline::fetch)
                    .with(write, Pipeline::write)
                    .with(prune, Pipeline::prune)
                    .with(allowEmptySource, Pipeline::allowEmptySource)
                    .with(onBadRow, Pipeline::onBadRow)
                    .with(limit, Pipeline::limit)
                    .with(commitEvery, Pipeline::commitEvery)
                    .with(chunkSize, Pipeline::chunkSize)
                    .with(threads, Pipeline::threads)
                    .with(completeThrough, Pipeline::completeThrough);
        }
    }
}
