/** Measures what the processor adds to a warm compile. Run it with {@code scripts/benchmark-compile}. */
@NullMarked
package dev.featwright.samples.benchmarks.compile;

import org.jspecify.annotations.NullMarked;
