package dev.featwright.runtime.data;

import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;

/** One column of a {@link Batch}. Its type's {@link ValueType#storage()} says which accessors apply. */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag @hidden.
public final class Vector {

    /** The {@link #weight} of a cell that holds no object. */
    public static final int PLAIN_WEIGHT = 9;

    private static final long[] NO_LONGS = {};
    private static final double[] NO_DOUBLES = {};
    private static final Object[] NO_OBJECTS = {};
    private static final boolean[] NO_ROWS = {};

    private final Column column;
    private final ValueType.Storage storage;
    private boolean[] present = NO_ROWS;
    private long[] longs = NO_LONGS;
    private double[] doubles = NO_DOUBLES;
    private Object[] objects = NO_OBJECTS;

    Vector(Column column, int capacity) {
        this.column = column;
        this.storage = column.type().storage();
        resize(capacity);
    }

    void resize(int capacity) {
        present = Arrays.copyOf(present, capacity);
        switch (storage) {
            case LONGS -> longs = Arrays.copyOf(longs, capacity);
            case DOUBLES -> doubles = Arrays.copyOf(doubles, capacity);
            case OBJECTS -> objects = Arrays.copyOf(objects, capacity);
        }
    }

    /** What its cells belong to. */
    public Column column() {
        return column;
    }

    /** That of its column. */
    public ValueType type() {
        return column.type();
    }

    /** A cell is NULL until it is set. */
    public boolean isNull(int row) {
        return !present[row];
    }

    /** For {@code LONGS}. It means nothing where the cell is NULL. */
    public long getLong(int row) {
        return longs[row];
    }

    /** For {@code DOUBLES}. It means nothing where the cell is NULL. */
    public double getDouble(int row) {
        return doubles[row];
    }

    /** For {@code OBJECTS}, where the cell is not NULL. */
    public Object getObject(int row) {
        return objects[row];
    }

    /** For {@code LONGS}. The value is not checked. */
    public void setLong(int row, long value) {
        longs[row] = value;
        present[row] = true;
    }

    /** For {@code DOUBLES}. The value is not checked. */
    public void setDouble(int row, double value) {
        doubles[row] = value;
        present[row] = true;
    }

    /** Sets {@code count} cells from {@code row} on. NaN leaves one NULL. */
    public void setDoubles(int row, double[] values, int count) {
        System.arraycopy(values, 0, doubles, row, count);
        for (int at = 0; at < count; at++) {
            present[row + at] = !Double.isNaN(values[at]);
        }
    }

    /** For {@code OBJECTS}. The value is neither checked nor copied. */
    public void setObject(int row, Object value) {
        objects[row] = value;
        present[row] = true;
    }

    /** Fills a cell that is still NULL from a vector of the same type. */
    public void copy(int row, Vector from, int fromRow) {
        if (from.isNull(fromRow)) {
            return;
        }
        switch (storage) {
            case LONGS -> setLong(row, from.longs[fromRow]);
            case DOUBLES -> setDouble(row, from.doubles[fromRow]);
            case OBJECTS -> setObject(row, from.objects[fromRow]);
        }
    }

    void copy(int row, Vector from, int fromRow, int count) {
        System.arraycopy(from.present, fromRow, present, row, count);
        switch (storage) {
            case LONGS -> System.arraycopy(from.longs, fromRow, longs, row, count);
            case DOUBLES -> System.arraycopy(from.doubles, fromRow, doubles, row, count);
            case OBJECTS -> System.arraycopy(from.objects, fromRow, objects, row, count);
        }
    }

    /** Fills the first cells. Loops without a branch let the processor wait for many scattered cells at once. */
    void gather(Vector from, int[] rows, int start, int end) {
        for (int at = start; at < end; at++) {
            present[at - start] = from.present[rows[at]];
        }
        switch (storage) {
            case LONGS -> {
                for (int at = start; at < end; at++) {
                    longs[at - start] = from.longs[rows[at]];
                }
            }
            case DOUBLES -> {
                for (int at = start; at < end; at++) {
                    doubles[at - start] = from.doubles[rows[at]];
                }
            }
            case OBJECTS -> {
                for (int at = start; at < end; at++) {
                    objects[at - start] = from.objects[rows[at]];
                }
            }
        }
    }

    /** Whether two cells of one type hold exactly the same value, or are both NULL. */
    public boolean same(int row, Vector other, int otherRow) {
        if (isNull(row) || other.isNull(otherRow)) {
            return isNull(row) == other.isNull(otherRow);
        }
        return switch (storage) {
            case LONGS -> longs[row] == other.longs[otherRow];
            case DOUBLES -> doubles[row] == other.doubles[otherRow];
            case OBJECTS -> Objects.deepEquals(objects[row], other.objects[otherRow]);
        };
    }

    /** No fewer bytes than the cell takes when it is written out. */
    public long weight(int row) {
        if (storage != ValueType.Storage.OBJECTS || isNull(row)) {
            return PLAIN_WEIGHT;
        }
        Object value = objects[row];
        return PLAIN_WEIGHT
                + switch (type()) {
                    case TEXT -> 3L * ((String) value).length();
                    case DECIMAL -> 8L + ((BigDecimal) value).precision();
                    case BYTES -> ((byte[]) value).length;
                    case FLOAT_ARRAY -> 4L * ((float[]) value).length;
                    case DOUBLE_ARRAY -> 8L * ((double[]) value).length;
                    default -> 16L;
                };
    }

    /**
     * Writes which of the first cells are NULL, and all of them unless they are objects.
     *
     * @hidden
     */
    public void writePlain(int rows, ByteBuffer out) {
        for (int row = 0; row < rows; row++) {
            out.put((byte) (present[row] ? 1 : 0));
        }
        if (storage == ValueType.Storage.LONGS) {
            out.asLongBuffer().put(longs, 0, rows);
        } else if (storage == ValueType.Storage.DOUBLES) {
            out.asDoubleBuffer().put(doubles, 0, rows);
        }
        out.position(out.position() + plainBytes(rows));
    }

    /**
     * Reads what {@link #writePlain} wrote. The caller must then set each object that is not NULL.
     *
     * @hidden
     */
    public void readPlain(int rows, ByteBuffer in) {
        for (int row = 0; row < rows; row++) {
            present[row] = in.get() != 0;
        }
        if (storage == ValueType.Storage.LONGS) {
            in.asLongBuffer().get(longs, 0, rows);
        } else if (storage == ValueType.Storage.DOUBLES) {
            in.asDoubleBuffer().get(doubles, 0, rows);
        }
        in.position(in.position() + plainBytes(rows));
    }

    private int plainBytes(int rows) {
        return storage == ValueType.Storage.OBJECTS ? 0 : rows * Long.BYTES;
    }

    long weightOfFirst(int rows) {
        if (storage != ValueType.Storage.OBJECTS) {
            return (long) PLAIN_WEIGHT * rows;
        }
        long total = 0;
        for (int row = 0; row < rows; row++) {
            total += weight(row);
        }
        return total;
    }

    void clear(int row) {
        present[row] = false;
    }
}
