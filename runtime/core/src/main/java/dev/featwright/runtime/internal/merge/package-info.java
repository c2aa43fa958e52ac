/** The arithmetic of merges. Each result is the same whatever the order and the grouping of its events. */
@NullMarked
package dev.featwright.runtime.internal.merge;

import org.jspecify.annotations.NullMarked;
