/** Keeps feature tables current. Start at {@link dev.featwright.runtime.Pipeline}. */
@NullMarked
package dev.featwright.runtime;

import org.jspecify.annotations.NullMarked;
