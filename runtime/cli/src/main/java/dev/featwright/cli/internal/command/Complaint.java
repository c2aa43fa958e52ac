package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.OptionalPart;
import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.Spelling;
import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.cli.internal.print.Plain;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.TransferException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * A failure, as it is printed.
 *
 * @param run the failure of a pipeline, which knows its stage and what was done before
 */
record Complaint(String message, int exitCode, Optional<FeatwrightException> run) {

    static Complaint of(String message) {
        return new Complaint(message, Refusal.FAILED, Optional.empty());
    }

    static Complaint aboutUsage(ParameterException wrong) {
        CommandSpec command = wrong.getCommandLine().getCommandSpec();
        String message = String.valueOf(wrong.getMessage());
        if (wrong instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            message = aboutUnknown(unmatched);
        }
        return new Complaint(
                message + "\nSee " + command.qualifiedName() + " --help.", Refusal.WRONG_USAGE, Optional.empty());
    }

    static Complaint about(Throwable failure, Action action) {
        if (failure instanceof Refusal refusal) {
            return new Complaint(String.valueOf(refusal.getMessage()), refusal.exitCode(), Optional.empty());
        }
        if (failure instanceof FeatwrightException || failure instanceof TransferException) {
            return new Complaint(
                    action.explain(String.valueOf(failure.getMessage())),
                    Refusal.FAILED,
                    failure instanceof FeatwrightException run ? Optional.of(run) : Optional.empty());
        }
        if (failure instanceof UncheckedIOException) {
            return of(String.valueOf(failure.getMessage()));
        }
        if (failure instanceof NoClassDefFoundError missing && !(missing.getCause() instanceof Error)) {
            return of(OptionalPart.missedBy(missing)
                    .map(part -> String.valueOf(part.absent().getMessage()))
                    .orElse("The class " + missing.getMessage() + " is missing. Add its library to the class path."));
        }
        if (failure instanceof OutOfMemoryError) {
            return of("Java ran out of memory. Give it more with -Xmx, or lower --chunk-size.");
        }
        return of("An unexpected failure: " + failure + "\n--debug shows where it came from.");
    }

    Complaint withTraceOf(Throwable failure) {
        return and("\n" + Plain.trace(failure));
    }

    Complaint and(String more) {
        return new Complaint(message + more, exitCode, run);
    }

    Map<String, Object> json(String safeMessage) {
        return JsonText.object(
                "message",
                safeMessage,
                "exitCode",
                exitCode,
                "stage",
                run.map(FeatwrightException::stage),
                "report",
                run.map(failed -> Reports.json(failed.report())));
    }

    private static String aboutUnknown(UnmatchedArgumentException unmatched) {
        String word = unmatched.getUnmatched().get(0).replaceFirst("(?s)^(--[^=]*)=.*", "$1");
        if (word.matches("--(from-)?password")) {
            return "Other users can see a command's arguments. Put the password in FEATWRIGHT"
                    + word.substring(1).replace('-', '_').toUpperCase(Locale.ROOT) + ".";
        }
        if (word.equals("--token")) {
            return "Other users can see a command's arguments. Put the token in FEATWRIGHT_TOKEN.";
        }
        if (!word.startsWith("-") && unmatched.getCommandLine().getParent() != null) {
            return "The argument " + word + " is one too many.";
        }
        return "There is no " + (word.startsWith("-") ? "option " : "command ") + word + "."
                + Spelling.choices("Similar", unmatched.getSuggestions());
    }
}
