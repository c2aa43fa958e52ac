package dev.featwright.runtime.internal.plan;

/** Where a query runs, which decides how the rows that are wanted can be found. */
interface QuerySite {

    enum Order {
        ANY,
        /** That of the query's own ORDER BY. */
        GIVEN,
        BY_KEY
    }

    /** Whether the query has an ORDER BY. */
    boolean isOrdered();

    /** The same text for the same rows. */
    String identity();

    /** Whether it is the source that the feature set declares. */
    boolean isDeclared();

    default boolean keepsWatermark() {
        return true;
    }

    Step.Read read(Wanted wanted, Order order, Step.Read.Taking taking, boolean mayOverlap);
}
