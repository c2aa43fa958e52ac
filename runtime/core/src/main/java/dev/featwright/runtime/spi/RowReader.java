package dev.featwright.runtime.spi;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Literals;
import dev.featwright.runtime.internal.value.Micros;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads one row of a batch from left to right. Methods that give a reference give null for NULL. */
public final class RowReader {

    private final Batch batch;
    private final Gaps gaps;
    private int row;
    private int next;

    /** Tells a NULL that stands for a result from one in a column that was never computed for its row. */
    @FunctionalInterface
    public interface Gaps {
        Gaps NONE = (batch, row, column) -> false;

        boolean isUnfilled(Batch batch, int row, int column);
    }

    /** A reader of the first row. */
    public RowReader(Batch batch, Gaps gaps) {
        this.batch = batch;
        this.gaps = gaps;
    }

    /** Moves to the start of a row. */
    public RowReader at(int index) {
        row = index;
        next = 0;
        return this;
    }

    /** The column that was read last, which is the one at fault after a failure. */
    public int lastColumn() {
        return next - 1;
    }

    /** Steps over the next column if it is NULL, and says whether it was. */
    public boolean skipNull() {
        if (batch.vector(next).isNull(row)) {
            next++;
            return true;
        }
        return false;
    }

    /** The next column as {@code boolean}, which cannot be NULL. */
    public boolean readBoolean() {
        return readLong() != 0;
    }

    /** The next column as {@code byte}, which cannot be NULL. */
    public byte readByte() {
        return (byte) readLong();
    }

    /** The next column as {@code short}, which cannot be NULL. */
    public short readShort() {
        return (short) readLong();
    }

    /** The next column as {@code int}, which cannot be NULL. */
    public int readInt() {
        return (int) readLong();
    }

    /** The next column as {@code long}, which cannot be NULL. */
    public long readLong() {
        return primitive().getLong(row);
    }

    /** The next column as {@code float}, which cannot be NULL. */
    public float readFloat() {
        return (float) readDouble();
    }

    /** The next column as {@code double}, which cannot be NULL. */
    public double readDouble() {
        return primitive().getDouble(row);
    }

    /** A stored NULL stands for a result that was NaN or infinite. */
    public float readFloatOrNaN() {
        return (float) readDoubleOrNaN();
    }

    /** A stored NULL stands for a result that was NaN or infinite. */
    public double readDoubleOrNaN() {
        boolean wasNonFinite = batch.vector(next).isNull(row) && !gaps.isUnfilled(batch, row, next);
        return wasNonFinite && skipNull() ? Double.NaN : readDouble();
    }

    /** Text of one character, which cannot be NULL. */
    public char readChar() {
        String text = (String) primitive().getObject(row);
        // A CHAR(1) column gives a space back as empty text.
        if (text.length() > 1) {
            throw new UnfitValue(Literals.of(text) + " does not fit the type char");
        }
        return text.isEmpty() ? ' ' : text.charAt(0);
    }

    /** The next column as {@code String}, or null. */
    public @Nullable String readString() {
        return (String) object();
    }

    /** A constant by its name. Any other text does not fit. */
    public <E extends Enum<E>> @Nullable E readEnum(Class<E> type) {
        String name = readString();
        try {
            return name == null ? null : Enum.valueOf(type, name);
        } catch (IllegalArgumentException e) {
            throw new UnfitValue(Literals.of(String.valueOf(name)) + " is not one of " + type.getSimpleName()
                    + "'s constants "
                    + Arrays.stream(type.getEnumConstants()).map(Enum::name).toList());
        }
    }

    /** The next column as {@code BigDecimal}, or null. */
    public @Nullable BigDecimal readBigDecimal() {
        return (BigDecimal) object();
    }

    /** A decimal that has no fraction. */
    public @Nullable BigInteger readBigInteger() {
        BigDecimal value = readBigDecimal();
        if (value != null && value.scale() > 0) {
            throw new UnfitValue(Literals.of(value) + " does not fit the type BigInteger");
        }
        return value == null ? null : value.toBigIntegerExact();
    }

    /** The next column as {@code UUID}, or null. */
    public @Nullable UUID readUuid() {
        return (UUID) object();
    }

    /** The next column as {@code byte[]}, or null. */
    public byte @Nullable [] readBytes() {
        return (byte[]) object();
    }

    /** The next column as {@code float[]}, or null. */
    public float @Nullable [] readFloats() {
        return (float[]) object();
    }

    /** The next column as {@code double[]}, or null. */
    public double @Nullable [] readDoubles() {
        return (double[]) object();
    }

    /** The next column as {@code LocalDate}, or null. */
    public @Nullable LocalDate readLocalDate() {
        return skipNull() ? null : LocalDate.ofEpochDay(readLong());
    }

    /** The next column as {@code LocalTime}, or null. */
    public @Nullable LocalTime readLocalTime() {
        return skipNull() ? null : Micros.toTime(readLong());
    }

    /** The next column as {@code LocalDateTime}, or null. */
    public @Nullable LocalDateTime readLocalDateTime() {
        return skipNull() ? null : Micros.toDateTime(readLong());
    }

    /** The next column as {@code Instant}, or null. */
    public @Nullable Instant readInstant() {
        return skipNull() ? null : Micros.toInstant(readLong());
    }

    /** An instant, at UTC. */
    public @Nullable OffsetDateTime readOffsetDateTime() {
        return skipNull() ? null : Micros.toDateTime(readLong()).atOffset(ZoneOffset.UTC);
    }

    /** The next column as {@code Duration}, or null. */
    public @Nullable Duration readDuration() {
        return skipNull() ? null : Micros.toDuration(readLong());
    }

    private @Nullable Object object() {
        return skipNull() ? null : batch.vector(next++).getObject(row);
    }

    private Vector primitive() {
        Vector vector = batch.vector(next++);
        if (vector.isNull(row)) {
            throw new UnfitValue("NULL does not fit a primitive");
        }
        return vector;
    }
}
