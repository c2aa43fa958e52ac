package dev.featwright.schedule;

import java.time.Instant;
import java.util.Optional;

/**
 * One run of a schedule, which has ended.
 *
 * @param due when it was to start
 * @param failure what the task threw, if it failed
 * @param overran whether a later time of the schedule passed while it ran, and was skipped
 * @param next when the next run is due
 */
public record ScheduledRun(Instant due, Optional<Throwable> failure, boolean overran, Instant next) {}
