package dev.featwright.streams;

import java.time.Duration;
import java.util.Map;

/**
 * How far a flow's targets are behind its table.
 *
 * @param time since the oldest commit that one of them lacks, or since one was found failing. Zero if all are up to date
 * @param failures why the last delivery failed, by the target's name
 */
public record TargetLag(Duration time, Map<String, String> failures) {

    public TargetLag {
        failures = Map.copyOf(failures);
    }
}
