package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.fetch.Intake;
import dev.featwright.runtime.internal.fetch.Supply;
import dev.featwright.runtime.internal.plan.Step;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Opens the feed of a run: its source's rows, computed and, in a fact set, aggregated. */
record SourceFeed(Workload<?> work, BiFunction<Context, Step.Read, Supply> supplies) implements Load.Opener {

    /** For rows that this process reads. */
    SourceFeed(Workload<?> work) {
        this(work, Intake::of);
    }

    @Override
    public Optional<Supply> supply(Context context, List<Step> steps) {
        return Optional.of(supplies.apply(context, Step.only(Step.Read.class, steps)));
    }

    @Override
    public Feed open(Context context, List<Step> steps, Optional<Supply> supply, boolean sharesSession) {
        Step.Read read = Step.only(Step.Read.class, steps);
        Step.Store store = Step.only(Step.Store.class, steps);
        Feed rows = supply.orElseThrow().computed(work, store.freshness().stamp(), read.taking(), sharesSession);
        return Step.first(Step.Aggregate.class, steps)
                .map(step -> work.job()
                        .definition()
                        .aggregation()
                        .orElseThrow()
                        .stages()
                        .feed(context, rows, step, store))
                .orElse(rows);
    }
}
