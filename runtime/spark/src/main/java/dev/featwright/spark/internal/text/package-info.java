/** CSV and JSON files as a dataset, read on the executors as a local run reads them. */
@NullMarked
package dev.featwright.spark.internal.text;

import org.jspecify.annotations.NullMarked;
