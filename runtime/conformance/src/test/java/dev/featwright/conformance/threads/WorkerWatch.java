package dev.featwright.conformance.threads;

import dev.featwright.runtime.Pipeline;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Sees a run's computing threads from outside, since a feature that looked at its thread would be kept on one. */
final class WorkerWatch {

    static final boolean SEVERAL_CORES = Runtime.getRuntime().availableProcessors() > 1;

    final Set<Thread> seen = new HashSet<>();
    private int rows;

    void look() {
        seen.addAll(alive());
    }

    /** Looks from a filter, since a run that writes on a second thread may tell listeners after its workers end. */
    <R> Pipeline<R, ?, ?> on(Pipeline<R, ?, ?> pipeline) {
        return pipeline.chunkSize(500).filter(row -> {
            if (++rows % 500 == 0) {
                look();
            }
            return true;
        });
    }

    static List<Thread> alive() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("featwright-compute"))
                .toList();
    }
}
