/** Inspects databases and executes steps. It holds no policy. */
@NullMarked
package dev.featwright.runtime.internal.run;

import org.jspecify.annotations.NullMarked;
