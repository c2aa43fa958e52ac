package dev.featwright.runtime.data;

import java.util.Locale;
import java.util.UUID;

/** The closed set of types that a column can have. */
public enum ValueType {
    /** Held as 0 or 1. */
    BOOLEAN(Storage.LONGS),
    BYTE(Storage.LONGS),
    SHORT(Storage.LONGS),
    INT(Storage.LONGS),
    LONG(Storage.LONGS),
    FLOAT(Storage.DOUBLES),
    DOUBLE(Storage.DOUBLES),
    /** Strings, enums and characters. */
    TEXT(Storage.OBJECTS),
    /** {@code BigDecimal}, and {@code BigInteger} with a scale of 0. */
    DECIMAL(Storage.OBJECTS),
    UUID(Storage.OBJECTS),
    BYTES(Storage.OBJECTS),
    /** Held as days since 1970-01-01. */
    DATE(Storage.LONGS),
    /** Held as microseconds since midnight. */
    TIME(Storage.LONGS),
    /** Held as microseconds since 1970-01-01T00:00. */
    DATE_TIME(Storage.LONGS),
    /** Held as microseconds since 1970-01-01T00:00Z. */
    INSTANT(Storage.LONGS),
    /** Held as microseconds. */
    DURATION(Storage.LONGS),
    FLOAT_ARRAY(Storage.OBJECTS),
    DOUBLE_ARRAY(Storage.OBJECTS);

    /** The kind of array in which a {@link Vector} holds a type. */
    public enum Storage {
        LONGS,
        DOUBLES,
        OBJECTS
    }

    private final Storage storage;

    ValueType(Storage storage) {
        this.storage = storage;
    }

    /** Which accessors of a {@link Vector} apply. */
    public Storage storage() {
        return storage;
    }

    /** Whether this is one of Java's four integer types. */
    public boolean isWhole() {
        return this == BYTE || this == SHORT || this == INT || this == LONG;
    }

    /** Whether this is a date, a time of day, or both. */
    public boolean isTemporal() {
        return this == DATE || this == TIME || this == DATE_TIME || this == INSTANT;
    }

    /** Whether this is a point in time: a date, with or without a time of day. */
    public boolean isDated() {
        return isTemporal() && this != TIME;
    }

    /** The name of the Java type, for messages. */
    public String javaName() {
        return switch (this) {
            case BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE -> name().toLowerCase(Locale.ROOT);
            case TEXT -> "String";
            case DECIMAL -> "BigDecimal";
            case UUID -> "UUID";
            case BYTES -> "byte[]";
            case DATE -> "LocalDate";
            case TIME -> "LocalTime";
            case DATE_TIME -> "LocalDateTime";
            case INSTANT -> "Instant";
            case DURATION -> "Duration";
            case FLOAT_ARRAY -> "float[]";
            case DOUBLE_ARRAY -> "double[]";
        };
    }
}
