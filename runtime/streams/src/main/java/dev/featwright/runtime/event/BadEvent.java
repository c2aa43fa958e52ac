package dev.featwright.runtime.event;

import java.time.Instant;

/** An event that could not be taken, whole, with the cause. */
public final class BadEvent {

    private final String id;
    private final String table;
    private final String place;
    private final String cause;
    private final Instant rejectedAt;
    private final byte[] json;

    /** For the runtime, and for the test of an error stream. */
    public BadEvent(String id, String table, String place, String cause, Instant rejectedAt, byte[] json) {
        this.id = id;
        this.table = table;
        this.place = place;
        this.cause = cause;
        this.rejectedAt = rejectedAt;
        this.json = json;
    }

    /** Tells it from every other bad event of any table. Like {@link #rejectedAt()}, it is the same when it comes again. */
    public String id() {
        return id;
    }

    /** The feature table that rejected it. */
    public String table() {
        return table;
    }

    /** Its source, and its position there if it has one. */
    public String place() {
        return place;
    }

    /** What was wrong with it, in up to 2,000 characters. */
    public String cause() {
        return cause;
    }

    /** When it was put in quarantine. */
    public Instant rejectedAt() {
        return rejectedAt;
    }

    /** The bytes as they were sent, which need not be JSON. Not a copy. */
    public byte[] json() {
        return json;
    }
}
