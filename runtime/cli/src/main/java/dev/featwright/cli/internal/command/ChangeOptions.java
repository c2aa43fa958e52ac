package dev.featwright.cli.internal.command;

import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Pipeline;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What a writer does about a table that is older than its record. */
final class ChangeOptions {

    @Option(names = "--ddl", paramLabel = "WHAT", description = "auto (default), create-only, alter-only or none.")
    @Nullable
    Ddl ddl;

    @Option(
            names = "--on-change",
            paramLabel = "WHAT",
            description = "For rows of older logic: backfill (default), defer, accept or revert.")
    @Nullable
    OnChange onChange;

    boolean anyGiven() {
        return ddl != null || onChange != null;
    }

    void applyTo(List<Setup> setups) {
        setups.forEach(setup -> setup.with(ddl, Pipeline::ddl).with(onChange, Pipeline::onChange));
    }
}
