/** Between Spark's internal rows and batches. No other package touches Catalyst. */
@NullMarked
package dev.featwright.spark.internal.rows;

import org.jspecify.annotations.NullMarked;
