package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.plan.ClusterReading;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.spi.Computation;

/** What a load gets from its {@link Step.Read}, wherever the rows are computed. */
interface Supply extends AutoCloseable {

    static Supply of(Context context, Step.Read step) {
        return step.from() instanceof ClusterReading cluster
                ? new ClusterSupply(context, step, cluster)
                : Intake.of(context, step);
    }

    /** The working rows, in the order that the writer needs. It may use the same session between two chunks. */
    <R> Feed computed(
            Job<R, ?, ?> job, Computation<R> computation, long stamp, Step.Read.Taking taking, boolean sharesSession);

    /** The key of every row that the source has, once the run's own rows have been read. */
    BatchReader keys(Step.Prune prune);

    Tracker tracker();

    @Override
    void close();
}
