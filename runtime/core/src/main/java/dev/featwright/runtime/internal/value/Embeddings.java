package dev.featwright.runtime.internal.value;

import dev.featwright.runtime.data.ValueType;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Arrays of numbers as little-endian bytes, the layout that the vector types of SQLite and MariaDB read. */
public final class Embeddings {

    private Embeddings() {}

    public static byte[] toBytes(Object array) {
        if (array instanceof float[] floats) {
            byte[] bytes = new byte[floats.length * Float.BYTES];
            littleEndian(bytes).asFloatBuffer().put(floats);
            return bytes;
        }
        double[] doubles = (double[]) array;
        byte[] bytes = new byte[doubles.length * Double.BYTES];
        littleEndian(bytes).asDoubleBuffer().put(doubles);
        return bytes;
    }

    public static Object fromBytes(byte[] bytes, ValueType type) {
        int width = type == ValueType.FLOAT_ARRAY ? Float.BYTES : Double.BYTES;
        if (bytes.length % width != 0) {
            throw UnfitValue.notA(bytes, type);
        }
        if (type == ValueType.FLOAT_ARRAY) {
            float[] floats = new float[bytes.length / width];
            littleEndian(bytes).asFloatBuffer().get(floats);
            return floats;
        }
        double[] doubles = new double[bytes.length / width];
        littleEndian(bytes).asDoubleBuffer().get(doubles);
        return doubles;
    }

    /** From a SQL array's elements, or from the parts of text such as {@code [0.5, 1]}. */
    static Object fromElements(@Nullable Object[] elements, ValueType type) {
        double[] doubles = new double[elements.length];
        for (int i = 0; i < elements.length; i++) {
            Object element = elements[i];
            if (element == null) {
                throw new UnfitValue("an array with a NULL element does not fit the type " + type.javaName());
            }
            doubles[i] =
                    Numbers.toFloating(element, type == ValueType.FLOAT_ARRAY ? ValueType.FLOAT : ValueType.DOUBLE);
        }
        if (type == ValueType.DOUBLE_ARRAY) {
            return doubles;
        }
        float[] floats = new float[doubles.length];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) doubles[i];
        }
        return floats;
    }

    static Object fromText(String text, ValueType type) {
        if (!text.startsWith("[") || !text.endsWith("]")) {
            throw UnfitValue.notA(text, type);
        }
        String elements = text.substring(1, text.length() - 1);
        return fromElements(elements.isBlank() ? new String[0] : elements.split(",", -1), type);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
