/** How rows that other machines compute reach a run: as bytes, through a table beside the feature table. */
@NullMarked
package dev.featwright.spark.internal.stage;

import org.jspecify.annotations.NullMarked;
