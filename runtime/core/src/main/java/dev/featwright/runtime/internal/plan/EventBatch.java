package dev.featwright.runtime.internal.plan;

/** What is known of a stream's batch before the table is locked. */
public record EventBatch(int size, boolean isLikelyNew) {}
