package dev.featwright.runtime;

/** What a run does about a source row that cannot be read or computed. */
public enum OnBadRow {
    /** The default: stops. */
    FAIL,
    /** Keeps the row and its cause for {@link Pipeline#quarantine()}, goes on, and tries the row again next run. */
    QUARANTINE
}
