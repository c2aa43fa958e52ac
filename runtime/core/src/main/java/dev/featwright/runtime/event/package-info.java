/** Events, and how a batch of them commits with its position in their stream. */
@NullMarked
package dev.featwright.runtime.event;

import org.jspecify.annotations.NullMarked;
