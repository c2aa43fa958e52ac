/** Real database servers for tests and benchmarks. Start at {@link dev.featwright.testservers.Servers}. */
@NullMarked
package dev.featwright.testservers;

import org.jspecify.annotations.NullMarked;
