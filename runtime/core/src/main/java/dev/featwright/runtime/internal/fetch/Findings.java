package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.plan.FetchPlanner;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.plan.Planner;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.TableState;
import java.sql.SQLException;
import java.util.List;

/** A table and its source, as they stand without the writer's lock. */
public record Findings(Context context, Options options, TableState state, FetchPlanner.Factory source) {

    @SuppressWarnings("try")
    public static Findings of(Context unlocated, Options options) throws SQLException {
        Session session = unlocated.session();
        Survey survey = Survey.begin(unlocated, options.source());
        try (Scope ignored = unlocated.scopes().reading(session)) {
            Home home = Inspector.home(session, unlocated.placement());
            Context context = unlocated.locatedAt(home);
            TableState state = Inspector.state(session, context.placement(), home);
            return new Findings(context, options, state, survey.of(session, context.placement(), state));
        }
    }

    public List<Step> planRun() {
        return Planner.run(context.placement(), options, context.logic(), state, source);
    }

    /** The fetch stage alone. */
    public Step.Read planFetch() {
        return Planner.fetch(context.placement(), options, context.logic(), state, source);
    }
}
