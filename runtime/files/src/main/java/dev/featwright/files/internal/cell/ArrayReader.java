package dev.featwright.files.internal.cell;

import dev.featwright.files.internal.text.Cell;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import java.util.Arrays;
import java.util.List;

/** Reads {@code [0.5, 1]}, each element as a number of its own would be. */
final class ArrayReader implements ColumnReader {

    private final Missing missing;
    private final NumberReader numbers;
    private final Cell element = new Cell();
    private final Vector number;
    private double[] values = new double[16];

    ArrayReader(ColumnContext context, ReadOptions options) {
        boolean single = context.column().type() == ValueType.FLOAT_ARRAY;
        Column column = Column.of(context.column().name(), single ? ValueType.FLOAT : ValueType.DOUBLE);
        this.missing = new Missing(options);
        this.numbers = new NumberReader(
                new ColumnContext(context.lines(), column, context.favoursPoint(), context.lookAhead()), options);
        this.number = new Batch(new Schema(List.of(column)), 1).vector(0);
    }

    @Override
    public void read(Cell cell, Vector vector, int row) {
        if (missing.asValue(cell)) {
            return;
        }
        char[] chars = cell.chars();
        int last = cell.to() - 1;
        if (chars[cell.from()] != '[' || chars[last] != ']') {
            throw ColumnReader.unfit(cell, vector.type(), "");
        }
        int count = 0;
        for (int start = cell.from() + 1, end; start <= last; start = end + 1) {
            end = start;
            while (end < last && chars[end] != ',') {
                end++;
            }
            element.view(cell, start, end);
            if (count > 0 || end < last || !element.isBlank()) {
                add(count++, cell, vector.type());
            }
        }
        vector.setObject(row, vector.type() == ValueType.FLOAT_ARRAY ? floats(count) : Arrays.copyOf(values, count));
    }

    private void add(int at, Cell cell, ValueType type) {
        int from = element.from();
        int to = element.to();
        if (to - from > 1 && cell.chars()[from] == '"' && cell.chars()[to - 1] == '"') {
            element.view(cell, from + 1, to - 1);
        }
        numbers.readPresent(element, number, 0);
        // NumPy prints two elements as [1 234].
        if (numbers.wasGrouped()) {
            throw ColumnReader.unfit(cell, type, ". Put commas between its elements");
        }
        if (at == values.length) {
            values = Arrays.copyOf(values, 2 * at);
        }
        values[at] = number.getDouble(0);
    }

    private float[] floats(int count) {
        float[] floats = new float[count];
        for (int at = 0; at < count; at++) {
            floats[at] = (float) values[at];
        }
        return floats;
    }
}
