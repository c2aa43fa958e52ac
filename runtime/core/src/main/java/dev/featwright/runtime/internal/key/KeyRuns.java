package dev.featwright.runtime.internal.key;

import org.jspecify.annotations.Nullable;

/** Finds keys that are in order. */
public final class KeyRuns {

    private KeyRuns() {}

    /** How many of the first keys are each greater than the one before, which may be the last of an earlier batch. */
    public static int ascending(@Nullable Keys earlier, Keys keys) {
        if (keys.size() == 0 || (earlier != null && keys.compare(0, earlier, earlier.size() - 1) <= 0)) {
            return 0;
        }
        int row = 1;
        while (row < keys.size() && keys.compare(row, keys, row - 1) > 0) {
            row++;
        }
        return row;
    }
}
