/** Reads events from Kinesis streams. */
@NullMarked
package dev.featwright.kinesis;

import org.jspecify.annotations.NullMarked;
