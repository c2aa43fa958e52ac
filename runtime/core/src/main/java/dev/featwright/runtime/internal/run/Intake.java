package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.plan.PartReading;
import dev.featwright.runtime.internal.plan.QueryReading;
import dev.featwright.runtime.internal.plan.RemoteReading;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.spi.Computation;

/** Carries out one {@link Step.Read} in this process. Its batches start with the record's columns. */
interface Intake extends Supply {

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
    default <R> Feed computed(
            Job<R, ?, ?> job, Computation<R> computation, long stamp, Step.Read.Taking taking, boolean sharesSession) {
        return new ComputingFeed<>(
                job.definition().perRow(),
                computation,
                stamp,
                taking,
                job.options().threads(),
                () -> forRun(sharesSession),
                tracker());
    }

    /** Checks what the survey could not, without reading a row. */
    void validate();

    /** Refuses a source that a dry run would use up. */
    void requireRepeatable();
}
