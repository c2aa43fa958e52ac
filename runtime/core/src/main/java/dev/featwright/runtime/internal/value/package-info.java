/** What a value may become: every check and conversion between Java, a batch and text. */
@NullMarked
package dev.featwright.runtime.internal.value;

import org.jspecify.annotations.NullMarked;
