package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.plan.FetchPlanner;
import dev.featwright.runtime.internal.plan.Origin;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.QueryPlanner;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.source.RecordSource;
import dev.featwright.runtime.internal.sql.SourceSql;
import dev.featwright.runtime.internal.sql.Sql;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

/** Finds out what planning needs to know about a source. It is asked for each plan, and reads no row. */
@FunctionalInterface
@SuppressWarnings("try")
public interface Survey {

    FetchPlanner.Factory of(Session session, Placement placement, TableState state) throws SQLException;

    static Survey begin(Context context, Optional<Origin> declared) {
        Origin origin = declared.orElseThrow(() -> new Failure(
                Stage.PLAN,
                context.placement().rowName() + " has no source. Declare one in @FeatureSet, or call from(...)."));
        if (origin instanceof Origin.Parts parts) {
            return new PartSurvey(RecordSource.expecting(
                    parts.source(), List.of(context.placement().definition())));
        }
        FetchPlanner.Factory planners;
        if (origin instanceof Origin.Remote remote) {
            context.recorder().reads(remote.query().sql());
            planners = QueryPlanner.remote(remote.query().survey(context.layout().inputs, context.request()));
        } else if (origin instanceof Origin.OnCluster elsewhere) {
            requireOwnTransactions(context.session(), elsewhere.cluster());
            planners = QueryPlanner.on(elsewhere);
        } else {
            Sql query = ((Origin.Query) origin).sql();
            context.recorder().reads(query);
            planners = QueryPlanner.local(query, describe(context, query));
        }
        return (session, placement, state) -> planners;
    }

    static void requireOwnTransactions(Session session, String cluster) {
        if (session.joined()) {
            throw new Failure(
                    Stage.PLAN,
                    "A run on " + cluster + " cannot be part of the caller's transaction, "
                            + "which the other machines would not see.");
        }
    }

    private static Reader.DescribedSource describe(Context context, Sql query) {
        Placement placement = context.placement();
        SourceSql source = SourceSql.of(query, placement.syntax());
        try (Scope ignored = context.scopes().describing(context.session())) {
            return placement.backend().reader().describe(context.session(), source);
        } catch (SQLException e) {
            throw Failure.of(Stage.INSPECT, "read the source of " + placement.rowName(), e);
        }
    }
}
