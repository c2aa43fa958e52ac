package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.place.NotationOptions;
import dev.featwright.files.JsonEvents;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** How events and posted rows are read. */
final class EventOptions {

    @ArgGroup(validate = false, exclusive = false)
    NotationOptions notation = new NotationOptions();

    @Option(
            names = "--other-keys",
            paramLabel = "KEY",
            split = ",",
            description = "Keys that are one letter from a column's name, and are no misspellings of it.")
    List<String> otherKeys = new ArrayList<>();

    JsonEvents applyTo(JsonEvents events) {
        return notation.applyTo(events).otherKeys(otherKeys.toArray(String[]::new));
    }
}
