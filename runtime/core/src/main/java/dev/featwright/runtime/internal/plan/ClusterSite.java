package dev.featwright.runtime.internal.plan;

import java.util.Optional;

/** Rows on other machines, each of which finds its share of the delta by look-ups. */
record ClusterSite(Placement placement, Options options, TableState state, Origin.OnCluster cluster)
        implements QuerySite {

    @Override
    public boolean isOrdered() {
        return false;
    }

    @Override
    public String identity() {
        return Listing.identity(cluster.sourceName().orElse(""));
    }

    @Override
    public boolean isDeclared() {
        return cluster.sourceName().isEmpty();
    }

    /** It would never read one, and a table has room only for that of one source. */
    @Override
    public boolean keepsWatermark() {
        return false;
    }

    @Override
    public Step.Read read(Wanted wanted, Order order, Step.Read.Taking taking, boolean mayOverlap) {
        Optional<Step.Read.Delta> delta = wanted instanceof Wanted.Delta some
                ? Optional.of(new Step.Read.Delta(some.redone(), state.isIndexedInOrder(placement)))
                : Optional.empty();
        return new Step.Read(
                new ClusterReading(options.table()),
                delta,
                taking,
                delta.isEmpty(),
                delta.isEmpty() && mayOverlap,
                taking.describe(wanted.describe(placement.layout())));
    }
}
