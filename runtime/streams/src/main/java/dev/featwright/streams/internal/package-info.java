/** Shared with the sources of events and the command line. Not for applications. */
@NullMarked
package dev.featwright.streams.internal;

import org.jspecify.annotations.NullMarked;
