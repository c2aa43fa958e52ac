/** Feature tables as Parquet folders and Delta tables, written by the executors. */
@NullMarked
package dev.featwright.spark.internal.output;

import org.jspecify.annotations.NullMarked;
