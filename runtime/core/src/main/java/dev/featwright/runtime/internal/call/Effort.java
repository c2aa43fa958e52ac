package dev.featwright.runtime.internal.call;

/** What it took to make a chunk. Fetched rows include those that were filtered or rejected. */
public record Effort(int fetched, int filtered, int nonFinite, long fetchNanos, long computeNanos) {}
