/** The data of each job, with its features as a record and as hand-written JDBC. */
@NullMarked
package dev.featwright.samples.benchmarks.shape;

import org.jspecify.annotations.NullMarked;
