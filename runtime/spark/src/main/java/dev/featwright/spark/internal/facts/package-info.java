/** A fact set as a lazy plan. */
@NullMarked
package dev.featwright.spark.internal.facts;

import org.jspecify.annotations.NullMarked;
