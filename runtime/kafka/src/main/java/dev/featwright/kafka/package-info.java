/** Reads events from Kafka topics. */
@NullMarked
package dev.featwright.kafka;

import org.jspecify.annotations.NullMarked;
