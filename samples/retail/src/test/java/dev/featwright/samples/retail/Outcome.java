package dev.featwright.samples.retail;

import java.io.PrintWriter;
import java.io.StringWriter;

/** What the command returned and printed, with each run of spaces as one. */
record Outcome(int status, String out, String err) {

    Outcome {
        out = out.replaceAll(" +", " ");
    }

    static Outcome of(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = RetailCommand.run(new PrintWriter(out), new PrintWriter(err), args);
        return new Outcome(status, out.toString(), err.toString());
    }
}
