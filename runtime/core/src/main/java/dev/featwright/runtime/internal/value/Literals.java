package dev.featwright.runtime.internal.value;

import dev.featwright.runtime.data.Vector;
import java.math.BigDecimal;

/** Spells values for messages, the same way whichever database they came from. */
public final class Literals {

    private static final int LONGEST = 80;

    private Literals() {}

    public static String of(Vector vector, int row) {
        if (vector.isNull(row)) {
            return "NULL";
        }
        return switch (vector.type()) {
            case BOOLEAN -> String.valueOf(vector.getLong(row) != 0);
            case BYTE, SHORT, INT, LONG -> String.valueOf(vector.getLong(row));
            case FLOAT, DOUBLE -> of(vector.getDouble(row));
            case DATE, TIME, DATE_TIME, INSTANT -> TimeText.format(vector.type(), vector.getLong(row));
            case DURATION -> Micros.toDuration(vector.getLong(row)).toString();
            case TEXT, DECIMAL, UUID, BYTES, FLOAT_ARRAY, DOUBLE_ARRAY -> of(vector.getObject(row));
        };
    }

    public static String of(Object value) {
        if (value instanceof String text) {
            String shown = text.codePointCount(0, text.length()) > LONGEST
                    ? text.substring(0, text.offsetByCodePoints(0, LONGEST)) + "..."
                    : text;
            return "'" + shown.replaceAll("\\p{Cntrl}", "?") + "'";
        }
        if (value instanceof Double real && Double.isFinite(real)) {
            return of(Decimals.shortest(real));
        }
        if (value instanceof BigDecimal decimal) {
            BigDecimal plain = decimal.stripTrailingZeros();
            return Math.abs((long) plain.scale()) > LONGEST ? plain.toString() : plain.toPlainString();
        }
        if (value instanceof byte[] bytes) {
            return "a binary value of " + bytes.length + " bytes";
        }
        return value.getClass().isArray() ? "an array" : value.toString();
    }
}
