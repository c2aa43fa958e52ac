package dev.featwright.runtime;

import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.run.GroupRun;
import java.util.List;
import java.util.Objects;

/** Pipelines on one database that share one read of a source, and one transaction. Immutable and thread-safe. */
public final class Pipelines {

    private final List<Workload<?>> members;

    private Pipelines(List<Workload<?>> members) {
        this.members = members;
    }

    /**
     * Each keeps its own options, but for its source.
     *
     * @throws IllegalArgumentException unless all are on the same {@code Jdbi}, {@code DataSource} or {@code Handle},
     *     none has {@code commitEvery}, and no two write to one file
     */
    public static Pipelines of(Pipeline<?, ?, ?>... pipelines) {
        return of(List.of(pipelines));
    }

    /** The same for a list. */
    public static Pipelines of(List<? extends Pipeline<?, ?, ?>> pipelines) {
        List<Workload<?>> members =
                pipelines.stream().<Workload<?>>map(Pipeline::workload).toList();
        GroupRun.check(members);
        return new Pipelines(members);
    }

    /**
     * Runs the pipelines in their order, commits their rows together, and then serves their targets.
     *
     * @return a report for each, in the same order
     * @throws FeatwrightException with the report of the pipeline that failed. No row of any table has then changed
     */
    public List<RunReport> run(Source source) {
        return GroupRun.run(members, Objects.requireNonNull(source));
    }
}
