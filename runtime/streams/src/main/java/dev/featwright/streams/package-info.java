/** Takes JSON events into a feature table in micro-batches. */
@NullMarked
package dev.featwright.streams;

import org.jspecify.annotations.NullMarked;
