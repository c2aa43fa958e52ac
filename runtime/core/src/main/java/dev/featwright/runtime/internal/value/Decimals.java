package dev.featwright.runtime.internal.value;

import dev.featwright.runtime.data.Column;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.Predicate;

/** Exact conversions of decimal numbers. */
public final class Decimals {

    /** Any decimal of this many digits survives a trip through a double. */
    public static final int DOUBLE_DIGITS = 15;

    /** Any integer of this many digits fits a long. */
    public static final int LONG_DIGITS = 18;

    private static final int FLOAT_DIGITS = 6;
    private static final int QUICK_SCALE = 9;
    private static final double DOUBLE_LIMIT = 1e15;

    /** Past this, an exponent in text would cost minutes and gigabytes to spell out. */
    private static final int GREATEST_EXPONENT = 2000;

    private Decimals() {}

    /** The value with the column's scale. Refuses to round or overflow. */
    public static BigDecimal fit(BigDecimal value, Column column) {
        int wholeDigits = column.precision() - column.scale();
        if (value.signum() != 0 && (long) value.precision() - value.scale() > wholeDigits) {
            throw new UnfitValue(Literals.of(value) + " has more than " + wholeDigits + " digits before the point");
        }
        BigDecimal padded = pad(value, column);
        if (padded.scale() != column.scale()) {
            throw new UnfitValue(Literals.of(value) + " has more than " + column.scale()
                    + " digits after the point. Round it, or raise @FeatureColumn(scale)");
        }
        return padded;
    }

    /** The value with the column's scale, or with the least scale above it that loses nothing. */
    static BigDecimal pad(BigDecimal value, Column column) {
        BigDecimal plain = value.scale() > column.scale() ? value.stripTrailingZeros() : value;
        return plain.scale() < column.scale() ? plain.setScale(column.scale(), RoundingMode.UNNECESSARY) : plain;
    }

    /** The digits of a decimal that has at most {@link #LONG_DIGITS}. */
    public static long unscaled(BigDecimal value) {
        return value.scaleByPowerOfTen(value.scale()).longValue();
    }

    static BigDecimal parse(String text) {
        BigDecimal value = new BigDecimal(text);
        if (Math.abs((long) value.scale()) > GREATEST_EXPONENT) {
            throw new NumberFormatException(text);
        }
        return value;
    }

    /** The decimal that a person wrote to get this double. {@code Double.toString} has spare digits before JDK 19. */
    static BigDecimal shortest(double value) {
        // Most have few decimals, and this finds those without printing. The division is exact but for one rounding.
        double power = 1;
        for (int scale = 0; scale <= QUICK_SCALE && Math.abs(value) * power < DOUBLE_LIMIT; scale++, power *= 10) {
            long digits = Math.round(value * power);
            if (digits / power == value) {
                return BigDecimal.valueOf(digits, scale);
            }
        }
        BigDecimal printed = BigDecimal.valueOf(value);
        return printed.precision() <= DOUBLE_DIGITS
                ? printed
                : roundUntil(value, DOUBLE_DIGITS, rounded -> rounded.doubleValue() == value);
    }

    static BigDecimal shortest(float value) {
        return roundUntil(value, FLOAT_DIGITS, rounded -> rounded.floatValue() == value)
                .stripTrailingZeros();
    }

    private static BigDecimal roundUntil(double value, int leastDigits, Predicate<BigDecimal> isSame) {
        BigDecimal exact = new BigDecimal(value);
        for (int digits = leastDigits; ; digits++) {
            BigDecimal rounded = exact.round(new MathContext(digits, RoundingMode.HALF_EVEN));
            if (isSame.test(rounded)) {
                return rounded;
            }
        }
    }
}
