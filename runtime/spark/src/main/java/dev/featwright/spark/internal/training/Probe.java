package dev.featwright.spark.internal.training;

import dev.featwright.training.internal.AsOf;
import java.util.List;
import org.apache.spark.sql.Column;

/** What a spine row asks of a set: its key, and the ticks that {@link AsOf} gives for its time. NULL finds nothing. */
record Probe(List<Column> key, Column latest, Column earliest) {}
