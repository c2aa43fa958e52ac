/** Reads the source rows that a plan asks for: from a query, from another database or from parts. */
@NullMarked
package dev.featwright.runtime.internal.fetch;

import org.jspecify.annotations.NullMarked;
