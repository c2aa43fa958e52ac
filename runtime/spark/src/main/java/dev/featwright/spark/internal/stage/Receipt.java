package dev.featwright.spark.internal.stage;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.row.BadRow;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What one attempt at a share came to. Whatever an attempt has staged counts only if its receipt reaches the run. */
public sealed interface Receipt extends Serializable {

    Receipt NO_ROWS = new Staged(0, 0);

    /** The attempt's rows are so many pieces of the stage. */
    record Staged(long attempt, int pieces) implements Receipt {}

    /** A bad row stops the run. Another attempt would only find it again. */
    record Stopped(
            Stage stage,
            String key,
            String reason,
            @Nullable Throwable cause) implements Receipt {

        /** What a feature threw need not be serialisable, so its text and its stack trace travel for it. */
        public static Stopped by(BadRow bad) {
            Throwable thrown = bad.getCause();
            Throwable copy = null;
            if (thrown != null) {
                copy = new Exception(thrown.toString());
                copy.setStackTrace(thrown.getStackTrace());
            }
            return new Stopped(bad.stage(), bad.key(), bad.reason(), copy);
        }

        public BadRow badRow() {
            return new BadRow(stage, key, reason, cause);
        }
    }
}
