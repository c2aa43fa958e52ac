package dev.featwright.runtime.facts.internal;

import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.deliver.Journal;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.run.FactStages;
import dev.featwright.runtime.internal.write.Destination;
import java.sql.SQLException;

/** Aggregates and writes entity by entity. */
public final class EntityStages implements FactStages {

    @Override
    public Feed feed(Context context, Feed facts, Step.Aggregate step, Step.Store store) {
        return new AggregatingFeed(context, facts, step, store);
    }

    @Override
    public Destination destination(
            Session session, Placement placement, TableState state, Step.Store store, Journal journal)
            throws SQLException {
        return new EntityDestination(session, placement, state, store, journal);
    }
}
