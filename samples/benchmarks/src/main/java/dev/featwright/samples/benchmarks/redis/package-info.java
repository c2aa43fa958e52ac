/** Publishing to Redis and reading from it, against Jedis by hand. */
@NullMarked
package dev.featwright.samples.benchmarks.redis;

import org.jspecify.annotations.NullMarked;
