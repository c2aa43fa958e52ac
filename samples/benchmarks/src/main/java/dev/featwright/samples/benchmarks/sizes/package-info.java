/** Every feature through every interface, at three sizes of one data set. */
@NullMarked
package dev.featwright.samples.benchmarks.sizes;

import org.jspecify.annotations.NullMarked;
