package dev.featwright.profile.internal;

import dev.featwright.profile.Value;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.value.Literals;
import dev.featwright.runtime.internal.value.Micros;
import java.math.BigDecimal;
import java.math.RoundingMode;

/**
 * Gives each value of a type a key: a long in the same order. So one kind of sketch serves every type, and no long is
 * rounded to a double.
 */
record Axis(ValueType type) {

    static long keyOf(double value) {
        return flipNegative(Double.doubleToRawLongBits(value + 0.0));
    }

    /** The shortest decimal that stands for the double. */
    static BigDecimal decimal(double value) {
        return new BigDecimal(Literals.of(value));
    }

    private static long flipNegative(long bits) {
        return bits ^ ((bits >> 63) >>> 1);
    }

    boolean holdsLongs() {
        return type.storage() == ValueType.Storage.LONGS;
    }

    BigDecimal number(long key) {
        if (holdsLongs()) {
            return BigDecimal.valueOf(key);
        }
        double real = Double.longBitsToDouble(flipNegative(key));
        return type == ValueType.FLOAT ? new BigDecimal(Float.toString((float) real)) : decimal(real);
    }

    /** The least key whose value is at least the number. */
    long ceiling(BigDecimal number) {
        if (holdsLongs()) {
            return number.setScale(0, RoundingMode.CEILING).longValueExact();
        }
        return keyOf(type == ValueType.FLOAT ? number.floatValue() : number.doubleValue());
    }

    boolean isWhole(long key) {
        if (holdsLongs()) {
            return type.isWhole() || type == ValueType.DATE || type == ValueType.BOOLEAN;
        }
        double real = Double.longBitsToDouble(flipNegative(key));
        return real == Math.rint(real) && Math.abs(real) < 0x1p53;
    }

    Value value(BigDecimal number) {
        return new Value(number, type);
    }

    /** A difference of two values, which for times is a duration. */
    Value distance(BigDecimal number) {
        BigDecimal unit = BigDecimal.valueOf(type == ValueType.DATE ? Micros.PER_DAY : 1);
        return type.isTemporal() ? new Value(number.multiply(unit), ValueType.DURATION) : value(number);
    }

    String text(long key) {
        return type == ValueType.BOOLEAN
                ? String.valueOf(key != 0)
                : value(number(key)).toString();
    }
}
