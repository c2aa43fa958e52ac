/** Reaches a server or a cluster. */
@NullMarked
package dev.featwright.redis.internal.link;

import org.jspecify.annotations.NullMarked;
