/** Publishes features to Redis, and reads them back. */
@NullMarked
package dev.featwright.redis;

import org.jspecify.annotations.NullMarked;
