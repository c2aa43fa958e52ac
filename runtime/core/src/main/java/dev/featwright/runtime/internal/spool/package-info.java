/** Queues that move to a temporary file when they grow, so that memory stays flat. */
@NullMarked
package dev.featwright.runtime.internal.spool;

import org.jspecify.annotations.NullMarked;
