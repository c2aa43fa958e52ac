/** Races single calls to the DAO. */
@NullMarked
package dev.featwright.samples.benchmarks.calls;

import org.jspecify.annotations.NullMarked;
