/** A job for {@code spark-submit}, and the same set in an application's own Spark code. */
@NullMarked
package dev.featwright.samples.spark;

import org.jspecify.annotations.NullMarked;
