/** The {@code featwright_*} tables beside a feature table, and the logic that they keep track of. */
@NullMarked
package dev.featwright.runtime.internal.books;

import org.jspecify.annotations.NullMarked;
