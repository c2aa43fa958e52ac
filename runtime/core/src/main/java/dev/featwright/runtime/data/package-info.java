/** The one data contract: rows travel between sources, generated code and tables as a {@code Batch} of typed columns. */
@NullMarked
package dev.featwright.runtime.data;

import org.jspecify.annotations.NullMarked;
