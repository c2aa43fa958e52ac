package dev.featwright.samples.benchmarks.db;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * The columns of a table, of which the first {@code keys} are its key.
 *
 * @param indexes the columns that each have a secondary index
 * @param updatedAt the column that says which version of a row is newer
 */
public record Layout(
        List<Column> columns,
        int keys,
        List<String> indexes,
        @Nullable String updatedAt) {

    /** A column for each of the record's components, with text in the database's default collation. */
    public static Layout ofSource(Class<? extends Record> row, int keys) {
        return of(row, keys, Type.TEXT);
    }

    public static Layout ofFeatures(Class<? extends Record> row, int keys) {
        return of(row, keys, Type.EXACT_TEXT);
    }

    private static Layout of(Class<? extends Record> row, int keys, Type text) {
        List<Column> columns = Arrays.stream(row.getRecordComponents())
                .map(component -> new Column(
                        component.getName().replaceAll("(?=[A-Z])", "_").toLowerCase(Locale.ROOT),
                        Type.of(component.getType(), text)))
                .toList();
        return new Layout(columns, keys, List.of(), null);
    }

    public Layout indexedBy(String... names) {
        return new Layout(columns, keys, List.of(names), updatedAt);
    }

    public Layout updatedAt(String name) {
        return new Layout(columns, keys, indexes, name);
    }

    public List<Column> key() {
        return columns.subList(0, keys);
    }

    public List<Column> values() {
        return columns.subList(keys, columns.size());
    }

    public Column last() {
        return columns.get(columns.size() - 1);
    }
}
