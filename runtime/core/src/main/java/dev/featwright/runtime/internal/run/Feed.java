package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.internal.plan.Step;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Working rows, chunk by chunk. In a set that groups, the rows of one key come together. */
interface Feed extends AutoCloseable {

    @FunctionalInterface
    interface Opener {
        /**
         * Opens the feed of one load.
         *
         * @param supply absent for rows that the caller supplies
         * @param sharesSession whether the writer will use the reader's session between two chunks
         */
        Feed open(Context context, List<Step> steps, Optional<Supply> supply, boolean sharesSession);
    }

    /** Null at the end. */
    @Nullable
    Chunk next();

    /** At the end, whether no limit has left rows behind. */
    boolean isWhole();

    @Override
    void close();
}
