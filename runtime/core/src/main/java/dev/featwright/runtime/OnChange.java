package dev.featwright.runtime;

/** What a run does about rows that other logic computed, after a feature was added or edited. */
public enum OnChange {
    /** The default: computes them again. */
    BACKFILL,
    /** Computes only new rows now. The others stay stale until a run with {@link #BACKFILL}. */
    DEFER,
    /** Keeps them as they are for good, as after an edit that changes no result. */
    ACCEPT,
    /** Lets logic that has been superseded take over again, and then backfills. */
    REVERT
}
