/** Races whole runs, from a source table to a feature table. */
@NullMarked
package dev.featwright.samples.benchmarks.runs;

import org.jspecify.annotations.NullMarked;
