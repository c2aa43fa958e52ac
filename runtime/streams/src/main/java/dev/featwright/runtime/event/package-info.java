/** The events of a stream, and what became of them. */
@NullMarked
package dev.featwright.runtime.event;

import org.jspecify.annotations.NullMarked;
