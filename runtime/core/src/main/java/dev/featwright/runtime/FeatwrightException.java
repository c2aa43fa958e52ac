package dev.featwright.runtime;

import org.jspecify.annotations.Nullable;

/** A run, a look-up or a computation failed. The message names the cause and, where there is one, the remedy. */
public sealed class FeatwrightException extends RuntimeException permits SupersededException {

    private static final long serialVersionUID = 1L;

    private final Stage stage;
    private final transient RunReport report;

    /** For the runtime, and for a test that stands in for a pipeline. */
    public FeatwrightException(String message, Stage stage, RunReport report, @Nullable Throwable cause) {
        super(message, cause);
        this.stage = stage;
        this.report = report;
    }

    /** The stage that failed. */
    public Stage stage() {
        return stage;
    }

    /** What was done before the failure. */
    public RunReport report() {
        return report;
    }
}
