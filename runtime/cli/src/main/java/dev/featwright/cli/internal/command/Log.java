package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.Application;
import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.cli.internal.print.Passwords;
import dev.featwright.cli.internal.print.Plain;
import java.io.PrintWriter;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.Map;

/** What a long-running command says while it runs: a line for each event, with its time. Thread-safe. */
record Log(Application application, Passwords passwords, boolean json) {

    /** The result's JSON is an object. One that is not done goes to standard error. */
    void tell(String event, Result result) {
        Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
        if (json) {
            Map<Object, Object> line = new LinkedHashMap<>(JsonText.object("event", event, "time", now));
            line.putAll((Map<?, ?>) result.json());
            print(application.out(), JsonText.of(line));
        } else {
            print(result.done() ? application.out() : application.err(), now + " " + passwords.hideIn(result.text()));
        }
    }

    void complain(String event, Complaint complaint) {
        String message = passwords.hideIn(complaint.message());
        tell(event, new Result(message, JsonText.object("error", complaint.json(message)), false));
    }

    void warn(String message) {
        tell("warning", new Result(message, JsonText.object("message", passwords.hideIn(message)), false));
    }

    static void print(PrintWriter to, String text) {
        to.print(Plain.lines(text) + "\n");
        to.flush();
    }
}
