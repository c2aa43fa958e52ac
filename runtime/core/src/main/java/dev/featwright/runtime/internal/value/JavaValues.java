package dev.featwright.runtime.internal.value;

import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Brings the values that an application holds to the few forms in which drivers give them, for {@link Conversions}. */
public final class JavaValues {

    private JavaValues() {}

    public static void put(Vector vector, int row, @Nullable Object value) {
        if (value instanceof Long || value instanceof Integer || value instanceof Short || value instanceof Byte) {
            Conversions.putLong(vector, row, ((Number) value).longValue());
        } else if (value instanceof Double real) {
            Conversions.putDouble(vector, row, real);
        } else if (value instanceof Optional<?> optional) {
            put(vector, row, optional.orElse(null));
        } else if (value != null) {
            putOther(vector, row, value);
        }
    }

    /** A cell as the boxed class that {@link ValueType#javaName()} names, or null. */
    public static @Nullable Object get(Vector vector, int row) {
        if (vector.isNull(row)) {
            return null;
        }
        return switch (vector.type()) {
            case BOOLEAN -> vector.getLong(row) != 0;
            case BYTE -> (byte) vector.getLong(row);
            case SHORT -> (short) vector.getLong(row);
            case INT -> (int) vector.getLong(row);
            case LONG -> vector.getLong(row);
            case FLOAT -> (float) vector.getDouble(row);
            case DOUBLE -> vector.getDouble(row);
            case DATE -> LocalDate.ofEpochDay(vector.getLong(row));
            case TIME -> Micros.toTime(vector.getLong(row));
            case DATE_TIME -> Micros.toDateTime(vector.getLong(row));
            case INSTANT -> Micros.toInstant(vector.getLong(row));
            case DURATION -> Micros.toDuration(vector.getLong(row));
            case TEXT, DECIMAL, UUID, BYTES, FLOAT_ARRAY, DOUBLE_ARRAY -> vector.getObject(row);
        };
    }

    // Arrays are copied: one buffer may serve for every row.
    private static void putOther(Vector vector, int row, Object value) {
        ValueType type = vector.type();
        if (value instanceof Duration time && type == ValueType.DURATION) {
            vector.setLong(row, Micros.of(time));
        } else if (value instanceof float[] floats && type == ValueType.FLOAT_ARRAY) {
            vector.setObject(row, floats.clone());
        } else if (value instanceof double[] doubles && type == ValueType.DOUBLE_ARRAY) {
            vector.setObject(row, doubles.clone());
        } else {
            try {
                Conversions.put(vector, row, plain(value, type));
            } catch (DateTimeException e) {
                throw UnfitValue.notA(value, type);
            }
        }
    }

    private static Object plain(Object value, ValueType type) {
        if (value instanceof CharSequence || value instanceof Character) {
            return Texts.requireWhole(value.toString());
        } else if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof BigInteger whole) {
            return new BigDecimal(whole);
        } else if (value instanceof Instant time) {
            return time.atOffset(ZoneOffset.UTC);
        } else if (value instanceof LocalDateTime time) {
            return time.atOffset(ZoneOffset.UTC);
        } else if (value instanceof ZonedDateTime time) {
            return time.toOffsetDateTime();
        } else if (value instanceof UUID && type == ValueType.TEXT) {
            return value.toString();
        } else if (value instanceof byte[] bytes) {
            return bytes.clone();
        } else if (value instanceof float[] floats) {
            return IntStream.range(0, floats.length).mapToObj(at -> floats[at]).toArray();
        } else if (value instanceof double[] doubles) {
            return Arrays.stream(doubles).boxed().toArray();
        }
        return value instanceof List<?> elements ? elements.toArray() : value;
    }
}
