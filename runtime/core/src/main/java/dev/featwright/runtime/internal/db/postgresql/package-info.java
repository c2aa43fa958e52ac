/** PostgreSQL. */
@NullMarked
package dev.featwright.runtime.internal.db.postgresql;

import org.jspecify.annotations.NullMarked;
