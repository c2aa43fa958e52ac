/** The command line of a job that {@code spark-submit} starts. */
@NullMarked
package dev.featwright.spark.internal.job;

import org.jspecify.annotations.NullMarked;
