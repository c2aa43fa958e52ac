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

    public RowReader(Batch batch, Gaps gaps) {
        this.batch = batch;
        this.gaps = gaps;
    }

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

    public boolean readBoolean() {
        return readLong() != 0;
    }

    public byte readByte() {
        return (byte) readLong();
    }

    public short readShort() {
        return (short) readLong();
    }

    public int readInt() {
        return (int) readLong();
    }

    public long readLong() {
        return primitive().getLong(row);
    }

    public float readFloat() {
        return (float) readDouble();
    }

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

    public char readChar() {
        String text = (String) primitive().getObject(row);
        // A CHAR(1) column gives a space back as empty text.
        if (text.length() > 1) {
            throw new UnfitValue(Literals.of(text) + " does not fit the type char");
        }
        return text.isEmpty() ? ' ' : text.charAt(0);
    }

    public @Nullable String readString() {
        return (String) object();
    }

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

    public @Nullable BigDecimal readBigDecimal() {
        return (BigDecimal) object();
    }

    public @Nullable BigInteger readBigInteger() {
        BigDecimal value = readBigDecimal();
        if (value != null && value.scale() > 0) {
            throw new UnfitValue(Literals.of(value) + " does not fit the type BigInteger");
        }
        return value == null ? null : value.toBigIntegerExact();
    }

    public @Nullable UUID readUuid() {
        return (UUID) object();
    }

    public byte @Nullable [] readBytes() {
        return (byte[]) object();
    }

    public float @Nullable [] readFloats() {
        return (float[]) object();
    }

    public double @Nullable [] readDoubles() {
        return (double[]) object();
    }

    public @Nullable LocalDate readLocalDate() {
        return skipNull() ? null : LocalDate.ofEpochDay(readLong());
    }

    public @Nullable LocalTime readLocalTime() {
        return skipNull() ? null : Micros.toTime(readLong());
    }

    public @Nullable LocalDateTime readLocalDateTime() {
        return skipNull() ? null : Micros.toDateTime(readLong());
    }

    public @Nullable Instant readInstant() {
        return skipNull() ? null : Micros.toInstant(readLong());
    }

    public @Nullable OffsetDateTime readOffsetDateTime() {
        return skipNull() ? null : Micros.toDateTime(readLong()).atOffset(ZoneOffset.UTC);
    }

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
