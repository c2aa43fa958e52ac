/** Events from a Kafka topic into a table. */
@NullMarked
package dev.featwright.samples.benchmarks.kafka;

import org.jspecify.annotations.NullMarked;
