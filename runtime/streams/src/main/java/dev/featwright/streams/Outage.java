package dev.featwright.streams;

/** An event source or an error stream cannot be reached for now. The flow waits, and counts it as over when a poll returns. */
public final class Outage extends RuntimeException {

    private static final long serialVersionUID = 1L;

    public Outage(String message, Throwable cause) {
        super(message, cause);
    }
}
