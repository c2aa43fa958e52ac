package dev.featwright.samples.benchmarks.db;

import java.util.List;
import java.util.stream.Collectors;

/** In a list of columns, the first is the key. */
public record Column(String name, Type type) {

    /** The names, with commas between them. */
    public static String names(List<Column> columns) {
        return columns.stream().map(Column::name).collect(Collectors.joining(", "));
    }
}
