package dev.featwright.runtime.internal.value;

import dev.featwright.runtime.data.ValueType;
import java.math.BigDecimal;
import java.math.MathContext;

/** Turns a source's number, or its text, into the type that a record declares. */
final class Numbers {

    private Numbers() {}

    static boolean holds(ValueType type, long value) {
        return switch (type) {
            case BOOLEAN -> value == 0 || value == 1;
            case BYTE -> value == (byte) value;
            case SHORT -> value == (short) value;
            case INT -> value == (int) value;
            case LONG -> true;
            default -> false;
        };
    }

    static long toWhole(Object value, ValueType type) {
        // A large float or double stands for its exact value here: its shortest spelling is another integer.
        boolean floating = value instanceof Double || value instanceof Float;
        BigDecimal exact = floating ? new BigDecimal(((Number) value).doubleValue()) : toDecimal(value, type);
        long whole = exact.longValueExact();
        if (!holds(type, whole)) {
            throw UnfitValue.notA(value, type);
        }
        return whole;
    }

    static BigDecimal toDecimal(Object value, ValueType type) {
        if (value instanceof BigDecimal decimal) {
            return decimal;
        } else if (value instanceof Long || value instanceof Integer || value instanceof Short) {
            return BigDecimal.valueOf(((Number) value).longValue());
        } else if (value instanceof Double real) {
            return Decimals.shortest(real);
        } else if (value instanceof Float real) {
            return Decimals.shortest(real.floatValue());
        } else if (value instanceof Boolean flag) {
            return flag ? BigDecimal.ONE : BigDecimal.ZERO;
        } else if (value instanceof String text) {
            return Decimals.parse(text.strip());
        }
        throw UnfitValue.notA(value, type);
    }

    /**
     * The float or double that agrees with the value in every digit. A double also stands for a longer fraction, such
     * as an average, since no database could give a closer one.
     */
    static double toFloating(Object value, ValueType type) {
        boolean single = type == ValueType.FLOAT;
        if (value instanceof Float real) {
            return real;
        }
        if (value instanceof Double real && (!single || real.isNaN() || real.floatValue() == real.doubleValue())) {
            return real;
        }
        BigDecimal decimal = toDecimal(value, type);
        double nearest = single ? decimal.floatValue() : decimal.doubleValue();
        // Text with an exponent was printed from a floating-point number, and is no exact integer.
        boolean printed = value instanceof String text && (text.contains("e") || text.contains("E"));
        if (!single && nearest != 0 && Math.abs(nearest) < (printed ? Double.POSITIVE_INFINITY : 0x1p53)) {
            return nearest;
        }
        boolean fitsLong = Math.abs(nearest) <= 0x1p63 && !(value instanceof Double) && !printed;
        BigDecimal digits = decimal.stripTrailingZeros();
        MathContext compared =
                fitsLong && digits.scale() <= 0 ? MathContext.UNLIMITED : new MathContext(digits.precision());
        if (new BigDecimal(nearest).round(compared).compareTo(decimal) != 0) {
            throw UnfitValue.notA(value, type);
        }
        return nearest;
    }
}
