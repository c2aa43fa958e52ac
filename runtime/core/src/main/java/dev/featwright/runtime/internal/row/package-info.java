/** Calls generated code and the user's, and turns what goes wrong into an error that names the row. */
@NullMarked
package dev.featwright.runtime.internal.row;

import org.jspecify.annotations.NullMarked;
