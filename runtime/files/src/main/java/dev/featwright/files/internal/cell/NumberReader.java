package dev.featwright.files.internal.cell;

import com.fasterxml.jackson.core.io.NumberInput;
import dev.featwright.files.internal.text.Cell;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Conversions;
import dev.featwright.runtime.internal.value.Decimals;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Reads numbers. The common ones go straight into the vector, and {@link Conversions} decides on the rest. */
final class NumberReader implements ColumnReader {

    private static final long[] POWERS = LongStream.iterate(1, power -> power * 10)
            .limit(Decimals.LONG_DIGITS + 1)
            .toArray();

    /** So many digits, and ten to their power, are exact in a float. */
    private static final int FLOAT_DIGITS = 6;

    private static final Pattern WITH_UNIT = Pattern.compile(".*[\\p{Sc}%].*");

    private final Missing missing;
    private final NumberSpelling number;
    private final Convention convention;
    private final ValueType type;

    NumberReader(ColumnContext context, ReadOptions options) {
        this.type = context.column().type();
        this.missing = new Missing(options);
        this.number = new NumberSpelling(options, context.favoursPoint(), type.isWhole());
        this.convention = new Convention(number, context);
    }

    @Override
    public void note(Cell cell) {
        if (cell.kind() != Cell.Kind.LITERAL && !missing.asValue(cell)) {
            convention.note(cell);
        }
    }

    @Override
    public boolean hasDecimalComma() {
        return convention.isOnly(NumberSpelling.COMMA);
    }

    @Override
    public void forget() {
        convention.forget();
    }

    @Override
    public void read(Cell cell, Vector vector, int row) {
        if (!missing.asValue(cell)) {
            readPresent(cell, vector, row);
        }
    }

    /** Whether the last number had thousands separators. */
    boolean wasGrouped() {
        return number.isGrouped();
    }

    void readPresent(Cell cell, Vector vector, int row) {
        if (!(cell.kind() == Cell.Kind.LITERAL ? number.scan(cell, NumberSpelling.POINT) : convention.read(cell))) {
            Double special = NonFinite.of(cell.stripped());
            if (special == null || type.storage() != ValueType.Storage.DOUBLES) {
                boolean hasUnit = WITH_UNIT.matcher(cell.stripped()).matches();
                throw ColumnReader.unfit(cell, type, hasUnit ? ". Remove its unit, or read it as a String" : "");
            }
            vector.setDouble(row, special);
        } else if (!number.isSmall() || !putSmall(vector, row)) {
            putAny(cell, vector, row);
        }
    }

    private boolean putSmall(Vector vector, int row) {
        long unscaled = number.unscaled();
        int decimals = number.decimals();
        if (type == ValueType.DOUBLE && number.digitCount() <= Decimals.DOUBLE_DIGITS) {
            // Both numbers are exact, so the one rounding of the division gives the nearest value.
            vector.setDouble(row, (double) unscaled / (double) POWERS[decimals]);
        } else if (type == ValueType.FLOAT && number.digitCount() <= FLOAT_DIGITS) {
            vector.setDouble(row, (float) unscaled / (float) POWERS[decimals]);
        } else if (type == ValueType.DECIMAL) {
            Conversions.put(vector, row, BigDecimal.valueOf(unscaled, decimals));
        } else if (type.isWhole() && (decimals == 0 || unscaled % POWERS[decimals] == 0)) {
            Conversions.putLong(vector, row, decimals == 0 ? unscaled : unscaled / POWERS[decimals]);
        } else {
            return false;
        }
        return true;
    }

    private void putAny(Cell cell, Vector vector, int row) {
        String plain = number.plain();
        if (type.storage() == ValueType.Storage.DOUBLES) {
            double exact = NumberInput.parseDouble(plain, true);
            double nearest = type == ValueType.FLOAT ? NumberInput.parseFloat(plain, true) : exact;
            // Programs round the last digit of a float in different ways, so it may be off by less than one.
            boolean agrees = nearest == exact || Math.abs(nearest - exact) < number.lastPlace();
            if (agrees && nearest != 0 && Math.abs(nearest) < (number.hasExponent() ? Double.MAX_VALUE : 0x1p53)) {
                vector.setDouble(row, nearest);
                return;
            }
        }
        if (type.isWhole() && cell.kind() != Cell.Kind.LITERAL && number.hasLostDigits()) {
            throw ColumnReader.unfit(cell, type, ": its last digits are lost. Export the column as text");
        }
        Conversions.put(vector, row, plain);
    }
}
