package dev.featwright.runtime.internal.value;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.HexFormat;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Puts whatever a source holds into a cell of the record's type, or refuses it with an {@link UnfitValue}. */
public final class Conversions {

    private static final String UUID_FORM = "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx";

    /** As milliseconds, anything less is within four months of 1970. It is more likely seconds, a year or 20240501. */
    private static final long LEAST_PLAIN_MILLIS = 10_000_000_000L;

    private Conversions() {}

    public static void putLong(Vector vector, int row, long value) {
        if (Numbers.holds(vector.type(), value)) {
            vector.setLong(row, value);
        } else if (vector.type() == ValueType.DOUBLE && value == (int) value) {
            vector.setDouble(row, (double) value);
        } else {
            put(vector, row, value);
        }
    }

    public static void putDouble(Vector vector, int row, double value) {
        if (vector.type() == ValueType.DOUBLE) {
            vector.setDouble(row, value + 0.0);
        } else {
            put(vector, row, value);
        }
    }

    public static void put(Vector vector, int row, @Nullable Object value) {
        if (value == null) {
            return;
        }
        ValueType type = vector.type();
        try {
            switch (type) {
                case BOOLEAN -> vector.setLong(row, toFlag(value));
                case BYTE, SHORT, INT, LONG -> vector.setLong(row, Numbers.toWhole(value, type));
                case FLOAT, DOUBLE -> vector.setDouble(row, Numbers.toFloating(value, type) + 0.0);
                case DECIMAL -> vector.setObject(row, Decimals.pad(Numbers.toDecimal(value, type), vector.column()));
                case TEXT -> vector.setObject(row, toText(value));
                case UUID -> vector.setObject(row, toUuid(value));
                case BYTES -> vector.setObject(row, as(byte[].class, value, type));
                case DATE -> vector.setLong(row, toEpochDay(value));
                case TIME -> vector.setLong(row, Micros.of(toTime(value)));
                case DATE_TIME, INSTANT -> vector.setLong(row, toEpochMicros(value, type));
                case DURATION -> vector.setLong(row, Micros.of(toDuration(value)));
                case FLOAT_ARRAY, DOUBLE_ARRAY -> vector.setObject(row, toArray(value, type));
            }
        } catch (NumberFormatException | ArithmeticException | DateTimeException | CharacterCodingException e) {
            throw UnfitValue.notA(value, type);
        }
    }

    /** Refuses a cell that a column which identifies rows could not hold as it is. */
    public static void requireStorable(Vector vector, int row, Column column) {
        if (vector.isNull(row)) {
            throw new UnfitValue("it cannot be NULL");
        } else if (column.type() == ValueType.TEXT) {
            Texts.requireFit((String) vector.getObject(row), column);
        } else if (column.type() == ValueType.DECIMAL) {
            Decimals.fit((BigDecimal) vector.getObject(row), column);
        }
    }

    private static long toFlag(Object value) {
        if (value instanceof String text) {
            return switch (text.strip().toLowerCase(Locale.ROOT)) {
                case "true", "t", "yes", "y", "1" -> 1;
                case "false", "f", "no", "n", "0" -> 0;
                default ->
                    throw UnfitValue.notA(value, ValueType.BOOLEAN, ". Write true or false, or read it as a String");
            };
        }
        return Numbers.toWhole(value, ValueType.BOOLEAN);
    }

    private static String toText(Object value) throws CharacterCodingException {
        if (value instanceof byte[] bytes) {
            return StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
        }
        return value instanceof Long ? value.toString() : as(String.class, value, ValueType.TEXT);
    }

    private static UUID toUuid(Object value) {
        if (value instanceof String text && isUuid(text.strip())) {
            return UUID.fromString(text.strip());
        }
        if (value instanceof byte[] bytes && bytes.length == 16) {
            ByteBuffer halves = ByteBuffer.wrap(bytes);
            return new UUID(halves.getLong(), halves.getLong());
        }
        return as(UUID.class, value, ValueType.UUID);
    }

    /** UUID.fromString would take "1-2-3-4-5", and a regular expression takes longer than reading the row. */
    private static boolean isUuid(String text) {
        boolean fits = text.length() == UUID_FORM.length();
        for (int at = 0; fits && at < text.length(); at++) {
            fits = UUID_FORM.charAt(at) == '-' ? text.charAt(at) == '-' : HexFormat.isHexDigit(text.charAt(at));
        }
        return fits;
    }

    private static long toEpochDay(Object value) {
        long micros = toEpochMicros(value, ValueType.DATE);
        if (micros % Micros.PER_DAY != 0) {
            throw new UnfitValue(
                    TimeText.format(ValueType.DATE_TIME, micros) + " has a time of day, which a LocalDate would lose");
        }
        return micros / Micros.PER_DAY;
    }

    private static long toEpochMicros(Object value, ValueType type) {
        if (value instanceof OffsetDateTime time) {
            return Micros.of(time.toInstant());
        } else if (value instanceof LocalDate date) {
            return Micros.epochDay(date) * Micros.PER_DAY;
        } else if (value instanceof String text) {
            return Micros.of(TimeText.parseUtc(text.strip()));
        } else if (value instanceof Long millis) {
            if (millis != 0 && millis > -LEAST_PLAIN_MILLIS && millis < LEAST_PLAIN_MILLIS) {
                throw new UnfitValue(
                        millis + " may be seconds or milliseconds since 1970, or no time at all. "
                                + "Declare it as a number and convert it in a feature, or in a query use the like of datetime(column, 'unixepoch')");
            }
            return Micros.of(Instant.ofEpochMilli(millis));
        }
        throw UnfitValue.notA(value, type);
    }

    private static LocalTime toTime(Object value) {
        return value instanceof String text
                ? LocalTime.parse(text.strip())
                : as(LocalTime.class, value, ValueType.TIME);
    }

    private static Duration toDuration(Object value) {
        return value instanceof String text
                ? TimeText.parseDuration(text.strip())
                : Micros.toDuration(as(Long.class, value, ValueType.DURATION));
    }

    private static Object toArray(Object value, ValueType type) {
        if (value instanceof byte[] bytes) {
            return Embeddings.fromBytes(bytes, type);
        } else if (value instanceof String text) {
            return Embeddings.fromText(text.strip(), type);
        }
        return Embeddings.fromElements(as(Object[].class, value, type), type);
    }

    private static <T> T as(Class<T> expected, Object value, ValueType type) {
        if (!expected.isInstance(value)) {
            throw UnfitValue.notA(value, type);
        }
        return expected.cast(value);
    }
}
