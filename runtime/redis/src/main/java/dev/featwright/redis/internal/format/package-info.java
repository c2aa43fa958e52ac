/** What is stored in Redis, as docs/reference/redis.md describes it. */
@NullMarked
package dev.featwright.redis.internal.format;

import org.jspecify.annotations.NullMarked;
