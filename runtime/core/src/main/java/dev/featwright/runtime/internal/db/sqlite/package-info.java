/** SQLite. */
@NullMarked
package dev.featwright.runtime.internal.db.sqlite;

import org.jspecify.annotations.NullMarked;
