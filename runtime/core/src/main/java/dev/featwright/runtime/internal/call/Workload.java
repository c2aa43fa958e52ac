package dev.featwright.runtime.internal.call;

import dev.featwright.runtime.spi.Computation;

/** A job with the code that computes its rows: all that a pipeline is. */
public record Workload<R>(Job<R, ?, ?> job, Computation<R> computation) {}
