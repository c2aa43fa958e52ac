package dev.featwright.runtime.spi;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.value.Decimals;
import dev.featwright.runtime.internal.value.Micros;
import dev.featwright.runtime.internal.value.Texts;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Adds rows to a batch, each from left to right. Every value on its way to a table passes here, where it is checked
 * and brought to the form in which it is stored, since databases round and trim in silence.
 */
public final class RowWriter {

    private final Batch batch;
    private final int keyWidth;
    private int row;
    private int next;
    private int nonFinite;

    /** The first {@code keyWidth} columns take no NULL. */
    public RowWriter(Batch batch, int keyWidth) {
        this.batch = batch;
        this.keyWidth = keyWidth;
    }

    /** Starts a row of NULLs. */
    public RowWriter addRow() {
        row = batch.addRow();
        next = 0;
        return this;
    }

    /** The index of the column that is being computed or written, which is the one at fault after a failure. */
    public int position() {
        return next;
    }

    /** How many NaN and infinite values became NULL. */
    public int nonFinite() {
        return nonFinite;
    }

    /** Held as 0 or 1. */
    public void writeBoolean(boolean value) {
        writeLong(value ? 1 : 0);
    }

    /** The same, or NULL. */
    public void writeBoxedBoolean(@Nullable Boolean value) {
        if (isPresent(value)) {
            writeBoolean(value.booleanValue());
        }
    }

    /** Takes any of the four integer types. */
    public void writeLong(long value) {
        batch.vector(next++).setLong(row, value);
    }

    /** The same, or NULL. */
    public void writeBoxedLong(@Nullable Number value) {
        if (isPresent(value)) {
            writeLong(value.longValue());
        }
    }

    /** Takes a float or a double. */
    public void writeDouble(double value) {
        if (Double.isFinite(value)) {
            // Adding zero turns -0.0 into 0.0, as SQLite and MariaDB do.
            batch.vector(next).setDouble(row, value + 0.0);
        } else {
            nonFinite++;
        }
        next++;
    }

    /** The same, or NULL. */
    public void writeBoxedDouble(@Nullable Number value) {
        if (isPresent(value)) {
            writeDouble(value.doubleValue());
        }
    }

    /** Stored as text. */
    public void writeChar(@Nullable Character value) {
        writeString(value == null ? null : value.toString());
    }

    /** Refuses text that its column cannot hold. */
    public void writeString(@Nullable String value) {
        if (isPresent(value)) {
            // Set first, so that a message about a key can show it.
            batch.vector(next).setObject(row, value);
            Texts.requireFit(value, batch.vector(next).column());
            next++;
        }
    }

    /** Stored by its name. */
    public void writeEnum(@Nullable Enum<?> value) {
        writeString(value == null ? null : value.name());
    }

    /** Pads it to its column's scale, and refuses one that would be rounded. */
    public void writeBigDecimal(@Nullable BigDecimal value) {
        writeObject(
                value == null ? null : Decimals.fit(value, batch.vector(next).column()));
    }

    /** Stored as a decimal. */
    public void writeBigInteger(@Nullable BigInteger value) {
        writeBigDecimal(value == null ? null : new BigDecimal(value));
    }

    /** A UUID, or NULL. */
    public void writeUuid(@Nullable UUID value) {
        writeObject(value);
    }

    /** Copies the array, since a model may fill one buffer for every row. */
    public void writeBytes(byte @Nullable [] value) {
        writeObject(value == null ? null : value.clone());
    }

    /** Copies the array. */
    public void writeFloats(float @Nullable [] value) {
        writeObject(value == null ? null : value.clone());
    }

    /** Copies the array. */
    public void writeDoubles(double @Nullable [] value) {
        writeObject(value == null ? null : value.clone());
    }

    /** A date, or NULL. */
    public void writeLocalDate(@Nullable LocalDate value) {
        if (isPresent(value)) {
            writeLong(Micros.epochDay(value));
        }
    }

    /** Kept to the microsecond. */
    public void writeLocalTime(@Nullable LocalTime value) {
        if (isPresent(value)) {
            writeLong(Micros.of(value));
        }
    }

    /** Kept to the microsecond. */
    public void writeLocalDateTime(@Nullable LocalDateTime value) {
        if (isPresent(value)) {
            writeLong(Micros.of(value));
        }
    }

    /** Kept to the microsecond. */
    public void writeInstant(@Nullable Instant value) {
        if (isPresent(value)) {
            writeLong(Micros.of(value));
        }
    }

    /** Stored as its instant. */
    public void writeOffsetDateTime(@Nullable OffsetDateTime value) {
        writeInstant(value == null ? null : value.toInstant());
    }

    /** Kept to the microsecond. */
    public void writeDuration(@Nullable Duration value) {
        if (isPresent(value)) {
            writeLong(Micros.of(value));
        }
    }

    private void writeObject(@Nullable Object value) {
        if (isPresent(value)) {
            batch.vector(next++).setObject(row, value);
        }
    }

    /** Leaves the cell NULL and moves on where there is no value. */
    @Contract("null -> false")
    private boolean isPresent(@Nullable Object value) {
        if (value != null) {
            return true;
        }
        if (next < keyWidth) {
            throw new UnfitValue("it cannot be NULL");
        }
        next++;
        return false;
    }

    /** Tells the null checker what a method's result says about its argument. */
    private @interface Contract {
        String value();
    }
}
