package dev.featwright.runtime.event;

import java.time.Duration;
import java.util.List;

/**
 * What one committed batch did.
 *
 * @param events how many were polled
 * @param skipped how many of them lay at or before the committed position
 * @param rejected those that went to the error stream, in order
 * @param inserted stored rows, as is {@code updated}
 */
public record BatchReport(
        int events, int skipped, List<Rejected> rejected, long inserted, long updated, Duration time) {

    public BatchReport {
        rejected = List.copyOf(rejected);
    }

    /** A bad event, by its index among those polled. */
    public record Rejected(int index, String cause) {}
}
