/** Writes chunks to their tables, and keeps the bookkeeping in step with each commit. */
@NullMarked
package dev.featwright.runtime.internal.write;

import org.jspecify.annotations.NullMarked;
