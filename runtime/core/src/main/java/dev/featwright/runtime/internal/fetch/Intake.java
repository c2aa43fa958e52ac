package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.compute.ComputingFeed;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.plan.PartReading;
import dev.featwright.runtime.internal.plan.QueryReading;
import dev.featwright.runtime.internal.plan.RemoteReading;
import dev.featwright.runtime.internal.plan.Step;

/** Carries out one {@link Step.Read} in this process. Its batches start with the record's columns. */
public interface Intake extends Supply {

    static Intake of(Context context, Step.Read step) {
        if (step.from() instanceof PartReading parts) {
            return new PartIntake(context, step, parts);
        }
        return step.from() instanceof RemoteReading remote
                ? new RemoteIntake(context, step, remote)
                : new LocalIntake(context, step, (QueryReading) step.from());
    }

    Schema schema();

    /** The rows as they come. */
    BatchReader open();

    /** Every row, for a reader that may use the session meanwhile. */
    BatchReader detached();

    /** The rows in the order that the writer needs. It may use the same session between two batches. */
    BatchReader forRun(boolean sharesSession);

    @Override
    default <R> Feed computed(Workload<R> work, long stamp, Step.Read.Taking taking, boolean sharesSession) {
        return new ComputingFeed<>(
                work.job().definition().perRow(),
                work.computation(),
                stamp,
                taking,
                work.job().options().threads(),
                () -> forRun(sharesSession),
                tracker());
    }

    /** Checks what the survey could not, without reading a row. */
    void validate();

    /** Refuses a source that a dry run would use up. */
    void requireRepeatable();
}
