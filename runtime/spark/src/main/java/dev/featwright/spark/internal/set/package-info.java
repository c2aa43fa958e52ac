/** A feature set on its way to the executors, and its computation there. */
@NullMarked
package dev.featwright.spark.internal.set;

import org.jspecify.annotations.NullMarked;
