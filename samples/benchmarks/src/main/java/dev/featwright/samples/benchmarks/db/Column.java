package dev.featwright.samples.benchmarks.db;

import java.util.List;
import java.util.stream.Collectors;

/** A column of a source, or of a peer's feature table. */
public record Column(String name, Type type) {

    /** The names, with commas between them. */
    public static String names(List<Column> columns) {
        return each(columns, "%s", ", ");
    }

    /** Fills the format with each name in turn. */
    public static String each(List<Column> columns, String format, String between) {
        return columns.stream().map(column -> format.formatted(column.name())).collect(Collectors.joining(between));
    }
}
