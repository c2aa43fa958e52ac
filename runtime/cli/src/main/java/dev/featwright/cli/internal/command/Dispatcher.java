package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Application;
import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.Stop;
import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.cli.internal.print.Passwords;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Parses the arguments, runs the command, and prints its result or its failure. */
public final class Dispatcher {

    private final Application application;
    private final List<String> arguments;
    private final Passwords passwords;
    private final boolean json;
    private final Invocation invocation;
    private final AtomicBoolean answered = new AtomicBoolean();

    public Dispatcher(Application application, List<String> arguments) {
        this.application = application;
        this.arguments = arguments.indexOf("help") == 0
                ? Stream.concat(arguments.stream().skip(1), Stream.of("--help")).toList()
                : arguments;
        this.passwords = new Passwords(arguments, application.environment());
        // Arguments that could not be parsed may ask for JSON too.
        this.json =
                arguments.stream().takeWhile(argument -> !argument.equals("--")).anyMatch("--json"::equals);
        this.invocation = new Invocation(application, passwords, json);
    }

    /** Gives the exit code. */
    public int execute() {
        CommandLine command;
        try {
            command = Arguments.parse(arguments);
        } catch (ParameterException e) {
            return fail(Complaint.aboutUsage(e));
        }
        if (command.isUsageHelpRequested() || arguments.isEmpty()) {
            PrintWriter to = arguments.isEmpty() ? application.err() : application.out();
            command.usage(to, CommandLine.Help.Ansi.OFF);
            to.flush();
            return arguments.isEmpty() ? Refusal.WRONG_USAGE : 0;
        }
        return run(command.getCommand());
    }

    private int run(Action action) {
        Runnable abandon =
                () -> fail(Complaint.of(action.afterStop(Optional.empty())).and(action.afterFailure()));
        try (Stop stop = new Stop(action.patience(), invocation::cancelStatements, abandon)) {
            try {
                stop.watch();
                return succeed(invocation.run(action));
            } catch (RuntimeException | LinkageError | VirtualMachineError e) {
                Complaint complaint =
                        stop.isRequested() || Thread.currentThread().isInterrupted()
                                ? Complaint.of(action.afterStop(Optional.of(e)))
                                : Complaint.about(e, action);
                return fail(action.traced(complaint.and(action.afterFailure()), e));
            }
        }
    }

    private int succeed(Result result) {
        answer(result.json(), application.out(), result.text());
        // A PrintWriter swallows a full disk.
        if (application.out().checkError()) {
            Log.print(application.err(), "Could not write all of the output.");
            return Refusal.FAILED;
        }
        return result.done() ? 0 : Refusal.FAILED;
    }

    private int fail(Complaint complaint) {
        String message = passwords.hideIn(complaint.message());
        answer(JsonText.object("error", complaint.json(message)), application.err(), message);
        return complaint.exitCode();
    }

    /** Once, although a stop and the work itself may both come here. */
    private void answer(Object forPrograms, PrintWriter textTo, String text) {
        if (answered.getAndSet(true)) {
            return;
        }
        invocation.close();
        invocation.warnings().forEach(warning -> Log.print(application.err(), warning));
        if (json) {
            Log.print(application.out(), JsonText.of(forPrograms));
        } else {
            Log.print(textTo, text);
        }
    }
}
