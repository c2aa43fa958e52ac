/**
 * Reads the application code behind a record's features. {@code CodeHashes} hashes what decides their results, and
 * {@code SharedState} finds what keeps them on one thread. {@code Rewrites} finds which components the record changes.
 */
@NullMarked
package dev.featwright.runtime.internal.bytecode;

import org.jspecify.annotations.NullMarked;
