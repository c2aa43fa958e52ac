/** Turns source rows into chunks of working rows, on one thread or on several. */
@NullMarked
package dev.featwright.runtime.internal.compute;

import org.jspecify.annotations.NullMarked;
