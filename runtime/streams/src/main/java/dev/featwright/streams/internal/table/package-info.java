/** Commits a batch of events to a feature table, together with its position in the stream. */
@NullMarked
package dev.featwright.streams.internal.table;

import org.jspecify.annotations.NullMarked;
