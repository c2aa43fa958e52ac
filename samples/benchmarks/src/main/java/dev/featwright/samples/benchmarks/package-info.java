/**
 * Times Featwright against hand-written JDBC, side by side in one JVM. Run it with {@code scripts/benchmark}.
 *
 * <p>Whole runs are a {@code Scenario}, on a {@code Shape} of data, by each {@code Contender}. Single calls to the DAO
 * are in {@code CallRace}. A time counts only if the contenders wrote the same rows.
 */
@NullMarked
package dev.featwright.samples.benchmarks;

import org.jspecify.annotations.NullMarked;
