package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.set.Calls;
import dev.featwright.runtime.Pipeline;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Says which rows are kept. */
final class FilterOptions {

    @Option(
            names = "--filter",
            paramLabel = "METHOD",
            description = "Keeps the rows for which this boolean method of the record is true. May be repeated.")
    List<String> methods = new ArrayList<>();

    void applyTo(List<Setup> setups) {
        for (Setup setup : setups) {
            for (String method : methods) {
                setup.with(Calls.test(setup.pipeline().definition().rowType(), method), Pipeline::filter);
            }
        }
    }
}
