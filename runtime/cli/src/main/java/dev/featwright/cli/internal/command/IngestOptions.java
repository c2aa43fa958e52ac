package dev.featwright.cli.internal.command;

import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** How events are written, by {@code stream} as by {@code serve}. */
final class IngestOptions {

    @Option(
            names = "--batch-size",
            paramLabel = "EVENTS",
            description = "A batch closes at so many events. Default: 20000.")
    @Nullable
    Integer batchSize;

    @Option(
            names = "--batch-time",
            paramLabel = "TIME",
            description = "A batch closes so long after its first event. Default: 200ms, and at once for HTTP.")
    @Nullable
    Duration batchTime;

    @ArgGroup(validate = false, exclusive = false)
    FilterOptions filters = new FilterOptions();

    @ArgGroup(validate = false, exclusive = false)
    TargetOptions targets = new TargetOptions();

    @ArgGroup(validate = false, exclusive = false)
    ChangeOptions changes = new ChangeOptions();

    boolean anyGiven() {
        return batchSize != null
                || batchTime != null
                || !filters.methods.isEmpty()
                || targets.anyGiven()
                || changes.anyGiven();
    }

    void applyTo(List<Setup> setups, Invocation invocation) {
        filters.applyTo(setups);
        targets.applyTo(setups, invocation);
        changes.applyTo(setups);
    }
}
