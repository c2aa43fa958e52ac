package dev.featwright.runtime.internal.plan;

import java.util.List;

/** Where the rows of a {@link Step.Read} are to be found. */
public sealed interface Reading permits QueryReading, RemoteReading, PartReading, ClusterReading {

    /** The SQL that may run for it. */
    List<String> statements();

    /** Whether it is known to give no row, and to change nothing. */
    default boolean isIdle() {
        return false;
    }

    /** Whether an event that was taken may come with corrected values, together with all the others of its key. */
    default boolean mayCorrectEvents() {
        return false;
    }
}
