package dev.featwright.runtime.internal.db;

/** How a database is quickest at finding the few source rows that a large table lacks. */
public enum DeltaSearch {
    /** One join of the source with the table. */
    JOIN,
    /** The same join on the keys alone, which their indexes can answer, and then the rows of those keys. */
    JOIN_KEYS,
    /** Java compares the keys of both, and then the rows of those keys are read. */
    COMPARE_KEYS
}
