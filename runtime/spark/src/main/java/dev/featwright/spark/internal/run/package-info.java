/** The distributed run into a feature table. */
@NullMarked
package dev.featwright.spark.internal.run;

import org.jspecify.annotations.NullMarked;
