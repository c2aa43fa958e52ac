package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.value.Conversions;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;

/**
 * Reads what {@code float4send}, {@code float8send} and {@code array_send} give. As text, a floating-point number
 * loses digits wherever {@code extra_float_digits} is 0 or less.
 */
final class BinaryFloats {

    static final CellReader NUMBER = (rows, index, vector, row) -> {
        byte[] bytes = rows.getBytes(index);
        if (bytes != null && bytes.length == Double.BYTES) {
            Conversions.putDouble(vector, row, ByteBuffer.wrap(bytes).getDouble());
        } else if (bytes != null) {
            Conversions.put(vector, row, ByteBuffer.wrap(bytes).getFloat());
        }
    };

    static final CellReader ARRAY = (rows, index, vector, row) -> {
        byte[] bytes = rows.getBytes(index);
        if (bytes != null) {
            putArray(ByteBuffer.wrap(bytes), vector, row);
        }
    };

    private static final int FLOAT4_OID = 700;

    /** After the number of dimensions, a flag for NULLs, the elements' type, their number and the first index. */
    private static final int FIRST_ELEMENT = 20;

    private BinaryFloats() {}

    private static void putArray(ByteBuffer array, Vector vector, int row) {
        int dimensions = array.getInt();
        boolean hasNull = array.getInt() != 0;
        if (dimensions > 1 || hasNull) {
            throw new UnfitValue("an array with " + (hasNull ? "a NULL element" : "several dimensions")
                    + " does not fit the type " + vector.type().javaName());
        }
        boolean single = array.getInt() == FLOAT4_OID;
        int length = dimensions == 0 ? 0 : array.getInt();
        if (vector.type() == ValueType.DOUBLE_ARRAY) {
            vector.setObject(
                    row,
                    IntStream.range(0, length)
                            .mapToDouble(i -> element(array, single, i))
                            .toArray());
        } else if (single) {
            float[] floats = new float[length];
            for (int i = 0; i < length; i++) {
                floats[i] = (float) element(array, true, i);
            }
            vector.setObject(row, floats);
        } else {
            Conversions.put(
                    vector,
                    row,
                    IntStream.range(0, length)
                            .mapToObj(i -> element(array, false, i))
                            .toArray());
        }
    }

    /** Each element follows its own length. */
    private static double element(ByteBuffer array, boolean single, int index) {
        int at = FIRST_ELEMENT + index * (Integer.BYTES + (single ? Float.BYTES : Double.BYTES)) + Integer.BYTES;
        return single ? array.getFloat(at) : array.getDouble(at);
    }
}
