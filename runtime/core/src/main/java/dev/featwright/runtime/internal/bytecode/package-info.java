/** Hashes the application code that decides a feature's result. The tour starts at {@code CodeHashes}. */
@NullMarked
package dev.featwright.runtime.internal.bytecode;

import org.jspecify.annotations.NullMarked;
