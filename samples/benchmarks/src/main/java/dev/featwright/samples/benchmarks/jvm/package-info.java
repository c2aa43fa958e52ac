/** What needs a JVM of its own: cold starts, and large tables in a small heap. */
@NullMarked
package dev.featwright.samples.benchmarks.jvm;

import org.jspecify.annotations.NullMarked;
