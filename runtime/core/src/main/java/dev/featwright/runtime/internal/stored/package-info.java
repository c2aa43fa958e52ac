/** Reads what is stored: rows by key or whole, and the bookkeeping that users ask for. */
@NullMarked
package dev.featwright.runtime.internal.stored;

import org.jspecify.annotations.NullMarked;
