package dev.featwright.cli.internal.command;

import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A command, and the options that every command has. */
@Command(
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpWidth = 110,
        optionListHeading = "%nOptions:%n",
        footerHeading = "%nExamples:%n")
abstract class Action {

    static final String ONE_SET = "A record's class name, or its .java file.";
    static final String SETS = "Records' class names, or their .java files.";

    @Option(names = "--json", order = 1000, description = "Prints JSON, for errors too.")
    boolean json;

    @Option(names = "--debug", order = 1001, description = "Prints a failure's stack trace.")
    boolean debug;

    @Option(
            names = {"-h", "--help"},
            order = 1002,
            usageHelp = true,
            description = "Shows this help.")
    boolean help;

    @Spec
    @Nullable
    CommandSpec spec;

    /** A library's message, with the flags for the remedies that it names. */
    String explain(String message) {
        return Flags.explain(message, Objects.requireNonNull(spec));
    }

    abstract Result run(Invocation invocation);

    /** How long the work at hand may go on after a stop, before its statements are cancelled. */
    Duration patience() {
        return Duration.ZERO;
    }

    Complaint traced(Complaint complaint, Throwable failure) {
        return debug ? complaint.withTraceOf(failure) : complaint;
    }

    /** What stays done although the command fails or is stopped, with a space before it, or nothing. */
    String afterFailure() {
        return "";
    }

    /** What a stop has left behind. The failure is absent where the work did not end in time. */
    String afterStop(Optional<Throwable> failure) {
        return "Stopped.";
    }
}
