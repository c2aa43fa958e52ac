/** Takes times and prints them. */
@NullMarked
package dev.featwright.samples.benchmarks.report;

import org.jspecify.annotations.NullMarked;
