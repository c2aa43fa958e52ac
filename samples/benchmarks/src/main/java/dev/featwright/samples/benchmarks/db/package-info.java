/** The database that a race runs on, and all that happens there between the timed parts. */
@NullMarked
package dev.featwright.samples.benchmarks.db;

import org.jspecify.annotations.NullMarked;
