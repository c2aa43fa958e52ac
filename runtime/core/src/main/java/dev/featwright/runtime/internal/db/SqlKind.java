package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.ValueType;
import java.util.UUID;

/** A family of SQL types. */
public enum SqlKind {
    /** The column's values need not all have one type. */
    ANY,
    TEXT,
    BOOLEAN,
    INTEGER,
    DECIMAL,
    REAL,
    BYTES,
    UUID,
    DATE,
    TIME,
    TIMESTAMP,
    INTERVAL,
    ARRAY;

    /** Whether some value of this kind can become the type. Each value is still checked. */
    public boolean canFill(ValueType type) {
        if (this == ANY || this == TEXT) {
            return this == ANY || type != ValueType.BYTES;
        }
        return switch (type) {
            case TEXT -> true;
            case BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, DECIMAL ->
                this == BOOLEAN || this == INTEGER || this == DECIMAL || this == REAL;
            case UUID -> this == UUID || this == BYTES;
            case BYTES -> this == BYTES;
            case DATE, DATE_TIME, INSTANT -> this == DATE || this == TIMESTAMP;
            case TIME -> this == TIME;
            case DURATION -> this == INTERVAL || this == TIME || this == INTEGER;
            case FLOAT_ARRAY, DOUBLE_ARRAY -> this == ARRAY || this == BYTES;
        };
    }

    /** Whether a server compares this kind exactly with the number or time column that stores the type. */
    public boolean comparesWith(ValueType type) {
        return switch (type) {
            case BYTE, SHORT, INT, LONG, DECIMAL -> this == INTEGER || this == DECIMAL;
            case DATE, DATE_TIME, INSTANT -> this == DATE || this == TIMESTAMP;
            case TIME -> this == TIME;
            default -> false;
        };
    }
}
