package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.deliver.Journal;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.write.Destination;
import java.sql.SQLException;

/** The two stages that a fact set adds to a run. */
public interface FactStages {

    /** Turns computed facts into the rows of the entities that have changed. It closes the facts. */
    Feed feed(Context context, Feed facts, Step.Aggregate step, Step.Store store);

    /** The tables that those rows go to. */
    Destination destination(Session session, Placement placement, TableState state, Step.Store store, Journal journal)
            throws SQLException;
}
