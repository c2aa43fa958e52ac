package dev.featwright.runtime;

/** The parts of a run, in order. Fetching and computing overlap with writing. */
public enum Stage {
    CONNECT,
    /** Waiting for the table's other writer. */
    LOCK,
    /** Reading the shape of the source and the table. */
    INSPECT,
    /** Deciding what to do, or to refuse. */
    PLAN,
    DDL,
    FETCH,
    COMPUTE,
    WRITE,
    COMMIT
}
