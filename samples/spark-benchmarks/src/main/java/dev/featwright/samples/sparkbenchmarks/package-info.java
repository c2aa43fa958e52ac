/** Times Featwright on Spark against hand-written jobs. */
@NullMarked
package dev.featwright.samples.sparkbenchmarks;

import org.jspecify.annotations.NullMarked;
