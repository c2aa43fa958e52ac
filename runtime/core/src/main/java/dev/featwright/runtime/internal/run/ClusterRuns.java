package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.cluster.Cluster;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Scopes;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.plan.Origin;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.spi.Computation;
import java.sql.SQLException;
import java.util.Optional;

/** The same run as any other, with a {@link Cluster} for its source. There, each task is a {@link ClusterTask}. */
public final class ClusterRuns {

    @FunctionalInterface
    interface Query<T> {
        T get() throws SQLException;
    }

    private ClusterRuns() {}

    public static <R> RunReport run(Job<R, ?, ?> job, Computation<R> computation, Cluster cluster) {
        Runs.requireOwnConnections(job, "A run on " + cluster.name());
        Origin origin = new Origin.OnCluster(cluster);
        return Runs.run(job.with(job.options().with(options -> options.source = Optional.of(origin))), computation);
    }

    static void requireOwnTransactions(Session session, Cluster cluster) {
        if (session.joined()) {
            throw new Failure(
                    Stage.PLAN,
                    "A run on " + cluster.name() + " cannot be part of the caller's transaction, "
                            + "which the other machines would not see.");
        }
    }

    /**
     * Waits for the table no longer than DDL does. Somebody's DDL may wait for the writer, which waits for this read,
     * which queues behind that DDL. The database would not see that deadlock.
     */
    @SuppressWarnings("try")
    static <T> T readBesideWriter(Session session, Placement placement, Query<T> query) {
        Scopes scopes = session.backend().scopes();
        try (Scope settings = scopes.reading(session);
                Scope shortWait = scopes.altering(session)) {
            return query.get();
        } catch (SQLException e) {
            throw Failure.of(Stage.FETCH, "read the keys of " + placement.name(), e);
        }
    }
}
