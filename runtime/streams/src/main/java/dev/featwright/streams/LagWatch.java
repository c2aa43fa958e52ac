package dev.featwright.streams;

import dev.featwright.runtime.TargetReport;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** Keeps a flow's {@link TargetLag}. Thread-safe. */
final class LagWatch {

    private final Map<String, String> failures = new HashMap<>();
    private OptionalLong since = OptionalLong.empty();

    synchronized void fellBehind() {
        since = OptionalLong.of(since.orElseGet(System::nanoTime));
    }

    /** Says whether all are up to date. */
    synchronized boolean served(List<TargetReport> reports) {
        failures.clear();
        reports.forEach(report -> report.lag().ifPresent(cause -> failures.put(report.target(), cause)));
        if (failures.isEmpty()) {
            since = OptionalLong.empty();
        } else {
            fellBehind();
        }
        return failures.isEmpty();
    }

    synchronized TargetLag read() {
        long now = System.nanoTime();
        return new TargetLag(Duration.ofNanos(now - since.orElse(now)), failures);
    }
}
