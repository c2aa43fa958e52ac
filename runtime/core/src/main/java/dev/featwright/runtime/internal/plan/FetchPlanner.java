package dev.featwright.runtime.internal.plan;

import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.internal.books.Freshness;
import java.util.Optional;
import java.util.OptionalLong;

/** Decides which rows to read from one kind of source. */
public interface FetchPlanner {

    /** What inspection found out about a source. */
    @FunctionalInterface
    interface Factory {
        FetchPlanner plan(Placement placement, Options options, TableState state);
    }

    /**
     * Which rows are wanted.
     *
     * @param outdates whether the stored rows turn stale with this run
     * @param accepts whether they count as current from this run on
     */
    record Demand(Fetch fetch, Step.Store.Redo redo, Freshness freshness, boolean outdates, boolean accepts) {

        /** Present if the rows of stale keys are wanted. */
        Optional<Freshness> redone() {
            return redo == Step.Store.Redo.STALE ? Optional.of(freshness) : Optional.empty();
        }
    }

    /** Whether it can leave rows unread for a cheap {@link Fetch}. If not, those are {@link Fetch#DELTA}. */
    boolean narrows();

    Step.Read forRun(Demand demand);

    Step.Read forCaller(Demand demand);

    /** Tells these rows from others that feed the same table. Empty if they have no watermark. */
    OptionalLong watermarkSource();

    /** The same for bad rows and taken parts. */
    long sourceId();
}
