package dev.featwright.runtime.internal.key;

import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.UUID;

/** The order of values: NULL first, text by code point, and UUIDs as their text sorts. */
public final class CellOrder {

    private static final HexFormat HEX = HexFormat.of();
    private static final BigInteger DECIMAL_OFFSET = BigInteger.ONE.shiftLeft(255);

    private CellOrder() {}

    /** For two cells of one type, which is not an array. */
    public static int compare(Vector left, int row, Vector right, int otherRow) {
        if (left.isNull(row) || right.isNull(otherRow)) {
            return Boolean.compare(right.isNull(otherRow), left.isNull(row));
        }
        return switch (left.type()) {
            case FLOAT, DOUBLE -> Double.compare(left.getDouble(row), right.getDouble(otherRow));
            case TEXT -> compare((String) left.getObject(row), (String) right.getObject(otherRow));
            case UUID -> compare((UUID) left.getObject(row), (UUID) right.getObject(otherRow));
            case DECIMAL -> ((BigDecimal) left.getObject(row)).compareTo((BigDecimal) right.getObject(otherRow));
            default -> Long.compare(left.getLong(row), right.getLong(otherRow));
        };
    }

    /** For some rows, numbers that never contradict the order of their cells. Different cells may get the same one. */
    static long[] prefixes(Vector values, int[] rows, int start, int end) {
        int shared = values.type() == ValueType.TEXT ? sharedLength(values, rows, start, end) : 0;
        long[] prefixes = new long[end - start];
        Arrays.setAll(prefixes, at -> prefix(values, rows[start + at], shared));
        return prefixes;
    }

    private static long prefix(Vector values, int row, int shared) {
        if (values.isNull(row)) {
            return Long.MIN_VALUE;
        }
        return switch (values.type()) {
            case FLOAT, DOUBLE, DECIMAL -> 0;
            case TEXT -> prefix((String) values.getObject(row), shared) ^ Long.MIN_VALUE;
            case UUID -> ((UUID) values.getObject(row)).getMostSignificantBits() ^ Long.MIN_VALUE;
            default -> values.getLong(row);
        };
    }

    /** A byte for each character. After one that needs more, the rest would no longer keep the order. */
    private static long prefix(String text, int from) {
        long prefix = 0;
        int last = 0;
        for (int at = from; at < from + Long.BYTES; at++) {
            last = last == 0xFF ? last : at < text.length() ? Math.min(text.charAt(at), 0xFF) : 0;
            prefix = (prefix << Byte.SIZE) | last;
        }
        return prefix;
    }

    private static int sharedLength(Vector texts, int[] rows, int start, int end) {
        String first = texts.isNull(rows[start]) ? "" : (String) texts.getObject(rows[start]);
        int length = first.length();
        for (int at = start + 1; at < end; at++) {
            while (!texts.isNull(rows[at]) && !first.regionMatches(0, (String) texts.getObject(rows[at]), 0, length)) {
                length--;
            }
        }
        return length;
    }

    /** Text that sorts as the key does. It is stored, so its form must never change. */
    public static String sortable(Keys keys, int row) {
        StringBuilder text = new StringBuilder();
        for (int column = 0; column < keys.width(); column++) {
            Vector vector = keys.vector(column);
            text.append(
                    switch (vector.type()) {
                        case TEXT ->
                            HEX.formatHex(((String) vector.getObject(row)).getBytes(StandardCharsets.UTF_8)) + "00";
                        case UUID -> vector.getObject(row).toString();
                        case DECIMAL ->
                            "%064x"
                                    .formatted(((BigDecimal) vector.getObject(row))
                                            .unscaledValue()
                                            .add(DECIMAL_OFFSET));
                        default -> HEX.toHexDigits(vector.getLong(row) ^ Long.MIN_VALUE);
                    });
        }
        return text.toString();
    }

    private static int compare(String left, String right) {
        for (int i = 0; i < Math.min(left.length(), right.length()); i++) {
            if (left.charAt(i) != right.charAt(i)) {
                return Integer.compare(left.codePointAt(i), right.codePointAt(i));
            }
        }
        return Integer.compare(left.length(), right.length());
    }

    private static int compare(UUID left, UUID right) {
        int order = Long.compareUnsigned(left.getMostSignificantBits(), right.getMostSignificantBits());
        return order != 0
                ? order
                : Long.compareUnsigned(left.getLeastSignificantBits(), right.getLeastSignificantBits());
    }
}
