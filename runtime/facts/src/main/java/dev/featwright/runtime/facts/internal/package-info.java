/** A fact set's stages of a run: it finds the entities that have changed, and writes their rows. It is not API. */
@NullMarked
package dev.featwright.runtime.facts.internal;

import org.jspecify.annotations.NullMarked;
