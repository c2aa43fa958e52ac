package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Application;
import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.cli.internal.print.LibraryLog;
import dev.featwright.cli.internal.print.Passwords;
import dev.featwright.cli.internal.print.Plain;
import java.io.PrintWriter;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;
import org.slf4j.event.Level;

/** What a long-running command says while it runs: a line for each event, with its time. Thread-safe. */
record Log(Application application, Passwords passwords, boolean json) {

    /** The result's JSON is an object. One that is not done goes to standard error. */
    void tell(String event, Result result) {
        if (json) {
            print(application.out(), JsonText.of(line(event, result)));
        } else {
            print(result.done() ? application.out() : application.err(), now() + " " + passwords.hideIn(result.text()));
        }
    }

    void complain(String event, Complaint complaint) {
        String message = passwords.hideIn(complaint.message());
        tell(event, new Result(message, JsonText.object("error", complaint.json(message)), false));
    }

    void warn(String message) {
        tell("warning", new Result(message, JsonText.object("message", passwords.hideIn(message)), false));
    }

    /** Gives what ends that. */
    Runnable hearLibraries() {
        return LibraryLog.listen((level, message) -> {
            if (level == Level.INFO) {
                tell("note", new Result(message, JsonText.object("message", passwords.hideIn(message))));
            } else {
                warn(message);
            }
        });
    }

    /** The last line, which is the command's result. */
    static Result stopped(Result totals) {
        return new Result((now() + " Stopped. " + totals.text()).strip(), line("stopped", totals));
    }

    private static Map<Object, Object> line(String event, Result result) {
        Map<Object, Object> line = new LinkedHashMap<>(JsonText.object("event", event, "time", now()));
        line.putAll((Map<?, ?>) result.json());
        return line;
    }

    private static Instant now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS);
    }

    static void print(PrintWriter to, String text) {
        to.print(Plain.lines(text) + "\n");
        to.flush();
    }
}
