package dev.featwright.expressions.sql;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** Small pieces of text that are the same in every dialect. */
final class Sql {

    private Sql() {}

    static String select(List<String> columns) {
        return "SELECT\n  " + String.join(",\n  ", columns) + "\n";
    }

    static List<String> qualified(String alias, List<String> columns) {
        return columns.stream().map(column -> alias + "." + column).toList();
    }

    static String equal(String alias, String other, List<String> columns) {
        return columns.stream()
                .map(column -> alias + "." + column + " = " + other + "." + column)
                .collect(joining(" AND "));
    }

    static String plus(String value, long addend) {
        return addend == 0 ? value : "(" + value + (addend < 0 ? " - " : " + ") + Math.abs(addend) + ")";
    }

    static String times(String value, int factor) {
        return factor == 1 ? value : "(" + value + " * " + factor + ")";
    }

    static List<String> with(List<String> columns, String... more) {
        return Stream.concat(columns.stream(), Stream.of(more)).toList();
    }
}
