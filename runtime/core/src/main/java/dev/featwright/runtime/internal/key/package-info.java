/** Exact comparison of keys, in Java, where no collation has a say. */
@NullMarked
package dev.featwright.runtime.internal.key;

import org.jspecify.annotations.NullMarked;
