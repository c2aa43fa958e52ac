package dev.featwright.profile;

import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.value.Literals;
import dev.featwright.runtime.internal.value.Micros;
import dev.featwright.runtime.internal.value.TimeText;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * A point on a column's scale. {@link #toString()} spells it as a number, a date, a time or a duration.
 *
 * @param number for dates the days since 1970, and for other times and durations the microseconds
 */
public record Value(BigDecimal number, ValueType type) {

    private static final int DIGITS = 6;

    public Value {
        number = number.stripTrailingZeros();
        number = number.scale() < 0 ? number.setScale(0) : number;
    }

    /** The nearest double to {@link #number()}. */
    public double doubleValue() {
        return number.doubleValue();
    }

    /** Whether it is a date, a time or a duration. */
    public boolean isTime() {
        return type.isTemporal() || type == ValueType.DURATION;
    }

    /** Six digits, but all that come before the point, times to the second, and long durations in days. */
    public String brief() {
        return brief(DIGITS);
    }

    /** As {@link #brief()}, with another number of digits. */
    public String brief(int digits) {
        if (type == ValueType.DURATION && Math.abs(doubleValue()) >= 2 * Micros.PER_DAY) {
            return Literals.of(number.divide(BigDecimal.valueOf(Micros.PER_DAY), new MathContext(digits))) + " days";
        } else if (isTime()) {
            boolean isShort = type == ValueType.DURATION && Math.abs(doubleValue()) < 60e6;
            return isShort ? toString() : toString().replaceFirst("\\.\\d+$", "");
        }
        return Literals.of(number.round(new MathContext(Math.max(digits, number.precision() - number.scale()))));
    }

    @Override
    public String toString() {
        if (!isTime()) {
            return Literals.of(number);
        }
        long whole = number.setScale(0, RoundingMode.HALF_EVEN).longValueExact();
        return type == ValueType.DURATION ? TimeText.formatDuration(whole) : TimeText.format(type, whole);
    }
}
