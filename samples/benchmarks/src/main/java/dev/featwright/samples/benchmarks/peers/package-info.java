/** The jobs that Featwright is measured against, each tuned for speed. */
@NullMarked
package dev.featwright.samples.benchmarks.peers;

import org.jspecify.annotations.NullMarked;
