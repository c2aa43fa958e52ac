package dev.featwright.processor.read.query;

import java.util.List;

/** A name in a query that the schema lacks, with those that it has. */
public record Unknown(boolean isTable, String name, List<String> known) {}
