/** The few small parts that make up a database, and what they have in common. A sub-package holds each database's. */
@NullMarked
package dev.featwright.runtime.internal.db;

import org.jspecify.annotations.NullMarked;
