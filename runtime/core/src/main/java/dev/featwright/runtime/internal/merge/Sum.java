package dev.featwright.runtime.internal.merge;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.value.Conversions;
import dev.featwright.runtime.internal.value.Decimals;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A sum or a mean. It is exact until it is written, so a double is rounded once and not once for each event. What
 * the value cannot show is kept in the state column, as {@code sum/count}.
 */
final class Sum implements Total {

    private static final int FLOAT_BITS = 24;
    private static final int DOUBLE_BITS = 53;

    private final int column;
    private final int state;
    private final boolean mean;
    private BigDecimal sum = BigDecimal.ZERO;
    private long count;

    Sum(int column, int state, boolean mean) {
        this.column = column;
        this.state = state;
        this.mean = mean;
    }

    @Override
    public int column() {
        return column;
    }

    @Override
    public void clear() {
        sum = BigDecimal.ZERO;
        count = 0;
    }

    @Override
    public void resume(Batch stored, int row) {
        Vector value = stored.vector(column);
        if (state != Layout.NONE && !stored.vector(state).isNull(row)) {
            String[] parts = ((String) stored.vector(state).getObject(row)).split("/", -1);
            if (parts.length == 2) {
                sum = new BigDecimal(parts[0]);
                count = Long.parseLong(parts[1]);
                if (value.type().storage() == ValueType.Storage.DOUBLES
                        ? nearest(value.type()) == value.getDouble(row)
                        : result(value.column()).compareTo(exact(value, row)) == 0) {
                    return;
                }
            }
        }
        // The value was put there by somebody else, and what they wrote counts.
        if (mean) {
            throw new UnfitValue("the stored mean was not written by this feature, so the count behind it is unknown");
        }
        sum = exact(value, row);
        count = 1;
    }

    @Override
    public void add(Batch rows, int row, Supplier<@Nullable String> event) {
        sum = sum.add(exact(rows.vector(column), row));
        count++;
    }

    @Override
    public void write(Batch out, int row) {
        if (count == 0) {
            return;
        }
        Vector value = out.vector(column);
        switch (value.type()) {
            case FLOAT, DOUBLE -> value.setDouble(row, nearest(value.type()));
            case DECIMAL -> value.setObject(row, Decimals.fit(result(value.column()), value.column()));
            case DURATION ->
                Conversions.put(
                        value,
                        row,
                        result(value.column())
                                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                                .max(BigDecimal.valueOf(Long.MIN_VALUE))
                                .longValue());
            default -> Conversions.put(value, row, result(value.column()));
        }
        if (state != Layout.NONE) {
            out.vector(state).setObject(row, sum.stripTrailingZeros().toPlainString() + "/" + count);
        }
    }

    /** What a column that is not floating point will hold. */
    private BigDecimal result(Column type) {
        return mean ? sum.divide(BigDecimal.valueOf(count), type.scale(), RoundingMode.HALF_EVEN) : sum;
    }

    /** What one that is will hold. Adding zero turns a negative zero into a plain one. */
    private double nearest(ValueType type) {
        long divisor = mean ? count : 1;
        double nearest = type == ValueType.FLOAT
                ? (float) quotient(sum, divisor, FLOAT_BITS, Float.MIN_EXPONENT)
                : quotient(sum, divisor, DOUBLE_BITS, Double.MIN_EXPONENT);
        if (Double.isInfinite(nearest)) {
            throw new UnfitValue(sum.divide(BigDecimal.valueOf(divisor), MathContext.DECIMAL32)
                    + " does not fit the type " + type.javaName());
        }
        return nearest + 0.0;
    }

    /** Rounds once, to so many bits. {@link BigDecimal} would round to decimal digits first, and then go through text. */
    static double quotient(BigDecimal dividend, long divisor, int bits, int leastExponent) {
        BigDecimal plain = dividend.setScale(Math.max(0, dividend.scale()), RoundingMode.UNNECESSARY);
        BigInteger above = plain.unscaledValue().abs();
        BigInteger below = BigDecimal.valueOf(divisor, -plain.scale()).toBigInteger();
        int exponent = above.bitLength() - below.bitLength();
        if (above.shiftLeft(-exponent).compareTo(below) < 0) {
            exponent--;
        }
        int lastBit = Math.max(exponent, leastExponent) - bits + 1;
        long whole = new BigDecimal(above.shiftLeft(Math.max(0, -lastBit)))
                .divide(new BigDecimal(below.shiftLeft(Math.max(0, lastBit))), 0, RoundingMode.HALF_EVEN)
                .longValueExact();
        return plain.signum() * Math.scalb((double) whole, lastBit);
    }

    private static BigDecimal exact(Vector vector, int row) {
        return switch (vector.type().storage()) {
            case LONGS -> BigDecimal.valueOf(vector.getLong(row));
            case DOUBLES -> new BigDecimal(vector.getDouble(row));
            case OBJECTS -> (BigDecimal) vector.getObject(row);
        };
    }
}
