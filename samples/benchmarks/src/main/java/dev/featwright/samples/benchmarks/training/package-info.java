/** A training set over two histories, against the correlated join that one would write in SQL. */
@NullMarked
package dev.featwright.samples.benchmarks.training;

import org.jspecify.annotations.NullMarked;
