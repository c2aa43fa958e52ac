package dev.featwright.spark.internal.set;

import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.call.Failures;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.compute.RowWork;
import dev.featwright.runtime.internal.plan.Options;

/** Filters source rows and computes their features, on one thread. */
public final class Calculator<R> {

    private final Workload<R> work;

    Calculator(Pipeline<R, ?, ?> pipeline) {
        this.work = pipeline.workload();
        requireUsable(work.job().options());
    }

    /** The working rows of those source rows that pass the filter. They carry no logic's stamp. */
    public Batch compute(Batch source) {
        return Failures.translate(
                work.job().definition().table(),
                () -> RowWork.computeAll(work, work.job().options().filter(), source));
    }

    static Options requireUsable(Options options) {
        if (options.limit().isPresent() || options.onBadRow() != OnBadRow.FAIL) {
            throw new IllegalArgumentException("limit and OnBadRow.QUARANTINE need a table in a database. "
                    + "Leave them out of the factory, and limit or filter the dataset.");
        }
        return options;
    }
}
