package dev.featwright.streams.internal.table;

import dev.featwright.runtime.internal.plan.EventBatch;

/**
 * Guesses whether a stream's next batch has only new keys. A wrong guess wastes a write and leaves an error in the server's
 * log, so each one makes the next rarer.
 */
final class NewKeyStreak {

    /** Fewer are looked up in no time, and prove little. */
    private static final int FEWEST_ROWS = 1_000;

    private static final int CAUTION = 8;

    private long rows;
    private long rowsNeeded = FEWEST_ROWS;

    EventBatch guess(int size) {
        return new EventBatch(size, size >= FEWEST_ROWS && rows >= rowsNeeded);
    }

    void add(EventBatch guessed, long newKeys, long storedKeys) {
        if (storedKeys > 0 && guessed.isLikelyNew()) {
            rowsNeeded = CAUTION * Math.max(rowsNeeded, newKeys + storedKeys);
        }
        rows = storedKeys > 0 ? 0 : rows + newKeys;
    }
}
