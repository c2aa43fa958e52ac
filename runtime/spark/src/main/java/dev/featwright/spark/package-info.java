/** Runs feature sets on Apache Spark. Start at {@link dev.featwright.spark.Spark}. */
@NullMarked
package dev.featwright.spark;

import org.jspecify.annotations.NullMarked;
