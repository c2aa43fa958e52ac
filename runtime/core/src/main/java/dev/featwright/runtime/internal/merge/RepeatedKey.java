package dev.featwright.runtime.internal.merge;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.key.Keys;

/** A key, or an event's id, that comes twice in one run. */
public final class RepeatedKey extends Failure {

    private static final long serialVersionUID = 1L;

    private final String key;

    RepeatedKey(String kind, String key, String remedy) {
        super(Stage.WRITE, "The " + kind + " " + key + " comes twice in one run" + remedy);
        this.key = key;
    }

    public static RepeatedKey ofKey(String key) {
        return new RepeatedKey(
                "key", key, ". Give one row for each key, add a column to the key, or declare updatedAt.");
    }

    public static RepeatedKey ofEvent(String event) {
        return new RepeatedKey("event", event, ". eventId must identify one source row.");
    }

    /** As {@link Keys#describe} gives it. */
    public String key() {
        return key;
    }
}
