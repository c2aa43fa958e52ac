package dev.featwright.contract;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rows for a test to put where its source finds them.
 *
 * @param name lower-case letters, digits and underscores, so it can name a table, a collection or a file
 * @param rows each value is null, or of the Java type that {@link ValueType#javaName()} names
 */
public record Table(String name, List<Column> columns, Supplier<Stream<List<@Nullable Object>>> rows) {

    /** The names of its columns. */
    public List<String> names() {
        return columns.stream().map(Column::name).toList();
    }

    /** Makes the rows anew, and shows each to the action. */
    public void forEachRow(Consumer<List<@Nullable Object>> action) {
        try (Stream<List<@Nullable Object>> all = rows.get()) {
            all.forEach(action);
        }
    }

    /** For a store that lacks some types. It holds their values as text, as its users would. */
    public Table withTextFor(ValueType... lacking) {
        Set<ValueType> types = Set.of(lacking);
        int[] changed = IntStream.range(0, columns.size())
                .filter(at -> types.contains(columns.get(at).type()))
                .toArray();
        List<Column> kept = columns.stream()
                .map(column -> types.contains(column.type()) ? Column.of(column.name(), ValueType.TEXT) : column)
                .toList();
        return new Table(
                name,
                kept,
                () -> rows.get().map(row -> {
                    @Nullable Object[] values = row.toArray();
                    for (int at : changed) {
                        Object value = values[at];
                        values[at] = value == null ? null : text(value);
                    }
                    return row(values);
                }));
    }

    /** The usual spelling of a value. */
    public static String text(Object value) {
        if (value instanceof BigDecimal decimal) {
            return decimal.toPlainString();
        } else if (value instanceof byte[] bytes) {
            return "\\x" + HexFormat.of().formatHex(bytes);
        } else if (value instanceof float[] floats) {
            return Arrays.toString(floats);
        }
        return value instanceof double[] doubles ? Arrays.toString(doubles) : value.toString();
    }

    static List<@Nullable Object> row(@Nullable Object... values) {
        return Arrays.<@Nullable Object>asList(values);
    }
}
