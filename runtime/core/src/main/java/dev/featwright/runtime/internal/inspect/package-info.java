/** Finds out how a table stands, and takes its writer's lock. */
@NullMarked
package dev.featwright.runtime.internal.inspect;

import org.jspecify.annotations.NullMarked;
