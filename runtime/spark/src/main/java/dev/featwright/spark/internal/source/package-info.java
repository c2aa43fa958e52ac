/** A dataset as a source of an ordinary run. */
@NullMarked
package dev.featwright.spark.internal.source;

import org.jspecify.annotations.NullMarked;
