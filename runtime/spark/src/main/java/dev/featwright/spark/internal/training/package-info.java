/** Training sets, as a distributed as-of join. */
@NullMarked
package dev.featwright.spark.internal.training;

import org.jspecify.annotations.NullMarked;
