package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.cluster.Cluster;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.plan.Origin;
import dev.featwright.runtime.spi.Computation;
import java.util.Optional;

/** The same run as any other, with a {@link Cluster} for its source. There, each task is a {@link ClusterTask}. */
public final class ClusterRuns {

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
}
