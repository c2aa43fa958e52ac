package dev.featwright.samples.benchmarks.shape;

import dev.featwright.samples.benchmarks.db.Column;
import dev.featwright.samples.benchmarks.db.Layout;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/**
 * A source table.
 *
 * @param size how many rows it has, of those asked for
 */
public record Source(String table, Layout layout, Function<Seed, Record> row, IntUnaryOperator size) {

    static <R extends Record> Source of(String table, Class<R> type, int keys, Function<Seed, R> row) {
        return new Source(table, Layout.ofSource(type, keys), row::apply, rows -> rows);
    }

    /** A query for all rows, under the name {@code s}. */
    public String select() {
        return "SELECT " + Column.each(layout.columns(), "s.%s", ", ") + " FROM " + table + " s";
    }

    Source sized(IntUnaryOperator size) {
        return new Source(table, layout, row, size);
    }
}
