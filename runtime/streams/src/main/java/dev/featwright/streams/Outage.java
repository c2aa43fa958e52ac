package dev.featwright.streams;

/** An event source or an error stream cannot be reached for now. The flow waits, and counts it as over when a poll returns. */
public final class Outage extends RuntimeException {

    private static final long serialVersionUID = 1L;

    /** The message is logged and shown in a server's health, so it holds no password. */
    public Outage(String message, Throwable cause) {
        super(message, cause);
    }
}
