package dev.featwright.samples.benchmarks.db;

import java.util.Locale;

/** What the source holds at a point in its life. */
public enum SourceState {
    FIRST,
    /** With 1% more rows. Where rows say when they were edited, half of that 1% are edits. */
    GROWN,
    /** As many rows as {@link #GROWN}, each with another value. */
    CHANGED;

    int rows(int firstRows, boolean edits) {
        return this == FIRST ? firstRows : firstRows + Math.max(1, firstRows / (edits ? 200 : 100));
    }

    int revision(int row, boolean edits) {
        return switch (this) {
            case FIRST -> 0;
            case GROWN -> edits && row % 200 == 0 ? 1 : 0;
            case CHANGED -> 2;
        };
    }

    String table() {
        return "source_" + name().toLowerCase(Locale.ROOT);
    }
}
