package dev.featwright.runtime.internal;

import dev.featwright.runtime.Stage;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** An expected failure, on its way to becoming a {@code FeatwrightException}. Its message names cause and remedy. */
public class Failure extends RuntimeException {

    private static final long serialVersionUID = 1L;

    private final Stage stage;

    public Failure(Stage stage, String message) {
        this(stage, message, null);
    }

    public Failure(Stage stage, String message, @Nullable Throwable cause) {
        super(message, cause);
        this.stage = stage;
    }

    /** A database's refusal, in its own words after ours. */
    public static Failure of(Stage stage, String action, SQLException cause) {
        return new Failure(stage, "Could not " + action + ": " + cause.getMessage(), cause);
    }

    public Stage stage() {
        return stage;
    }

    /** Becomes a {@code SupersededException}. */
    public static final class Superseded extends Failure {

        private static final long serialVersionUID = 1L;

        public Superseded(String message) {
            super(Stage.PLAN, message);
        }
    }
}
