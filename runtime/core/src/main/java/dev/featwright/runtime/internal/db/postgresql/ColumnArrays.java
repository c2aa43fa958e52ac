package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.TimeText;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.function.IntFunction;

/** Binds each column of a batch as an array. Types that the driver has no array for go as text, which the SQL casts. */
final class ColumnArrays {

    private ColumnArrays() {}

    static void bind(PreparedStatement statement, Batch rows) throws SQLException {
        int parameter = 1;
        for (int column = 0; column < rows.width(); column++) {
            for (Object array : arrays(rows.vector(column), rows.size())) {
                statement.setObject(parameter++, array);
            }
        }
    }

    private static List<Object> arrays(Vector values, int size) {
        ValueType type = values.type();
        IntFunction<Object> object = values::getObject;
        return switch (type) {
            case BOOLEAN -> fill(new Boolean[size], values, row -> values.getLong(row) != 0);
            case BYTE, SHORT, INT, LONG -> fill(new Long[size], values, values::getLong);
            case FLOAT, DOUBLE -> fill(new Double[size], values, values::getDouble);
            case BYTES -> fill(new byte[size][], values, object);
            case TEXT, DECIMAL, UUID ->
                fill(new String[size], values, row -> object.apply(row).toString());
            case DATE, TIME, DATE_TIME ->
                fill(new String[size], values, row -> TimeText.format(type, values.getLong(row)));
            case INSTANT -> fill(new String[size], values, row -> TimeText.format(type, values.getLong(row)) + "+00");
            case DURATION -> fill(new String[size], values, row -> TimeText.formatDuration(values.getLong(row)));
            case FLOAT_ARRAY -> endToEnd(values, size, float[]::new);
            case DOUBLE_ARRAY -> endToEnd(values, size, double[]::new);
        };
    }

    private static List<Object> fill(Object[] array, Vector values, IntFunction<Object> cell) {
        for (int row = 0; row < array.length; row++) {
            if (!values.isNull(row)) {
                array[row] = cell.apply(row);
            }
        }
        return List.of((Object) array);
    }

    /** All the elements, and then each row's first and last index among them. NULL bounds give NULL. */
    private static List<Object> endToEnd(Vector values, int size, IntFunction<Object> newArray) {
        Integer[] first = new Integer[size];
        Integer[] last = new Integer[size];
        int length = 0;
        for (int row = 0; row < size; row++) {
            if (!values.isNull(row)) {
                first[row] = length + 1;
                length += java.lang.reflect.Array.getLength(values.getObject(row));
                last[row] = length;
            }
        }
        Object elements = newArray.apply(length);
        for (int row = 0; row < size; row++) {
            if (!values.isNull(row)) {
                System.arraycopy(values.getObject(row), 0, elements, first[row] - 1, last[row] - first[row] + 1);
            }
        }
        return List.of(elements, first, last);
    }
}
