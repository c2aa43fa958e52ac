/** Inspects, has the run planned, and executes its steps. It holds no policy. */
@NullMarked
package dev.featwright.runtime.internal.run;

import org.jspecify.annotations.NullMarked;
