package dev.featwright.samples.benchmarks.db;

import java.util.Locale;

/** What the source holds at a point in its life. */
public enum SourceState {
    FIRST,
    /** With 1% more rows. */
    GROWN,
    /** As many rows as {@link #GROWN}, each with another value. */
    CHANGED;

    public int rows(int firstRows) {
        return this == FIRST ? firstRows : firstRows + Math.max(1, firstRows / 100);
    }

    String table() {
        return "source_" + name().toLowerCase(Locale.ROOT);
    }
}
