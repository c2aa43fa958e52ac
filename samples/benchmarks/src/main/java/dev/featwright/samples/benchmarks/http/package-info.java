/** Look-ups over HTTP, against a constant answer of the same server. */
@NullMarked
package dev.featwright.samples.benchmarks.http;

import org.jspecify.annotations.NullMarked;
