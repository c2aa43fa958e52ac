package dev.featwright.runtime;

/** Which threads may compute features. Cheap features always stay on the calling thread. */
public enum Threads {
    /** The default: costly features use every core if they have no collaborators and their code shares no mutable state. */
    AUTO,
    /** Every feature is computed on the calling thread. */
    ONE,
    /**
     * Costly features use every core. The collaborators and all other code that the features reach must be thread-safe,
     * and depend neither on the calling thread nor on the order of the rows.
     */
    THREAD_SAFE
}
