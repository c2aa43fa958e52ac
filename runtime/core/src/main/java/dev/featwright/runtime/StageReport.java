package dev.featwright.runtime;

import java.time.Duration;

/**
 * What one stage of a run did.
 *
 * @param time how long it was busy
 * @param rows how many rows it fetched, computed or wrote
 */
public record StageReport(Duration time, long rows) {}
