package dev.featwright.processor.model;

/** The type of a column. The names are those of the runtime's {@code ValueType}. */
public enum ColumnType {
    BOOLEAN,
    BYTE,
    SHORT,
    INT,
    LONG,
    FLOAT,
    DOUBLE,
    TEXT,
    DECIMAL,
    UUID,
    BYTES,
    DATE,
    TIME,
    DATE_TIME,
    INSTANT,
    DURATION,
    FLOAT_ARRAY,
    DOUBLE_ARRAY;

    public boolean isWhole() {
        return this == BYTE || this == SHORT || this == INT || this == LONG;
    }

    public boolean isFloating() {
        return this == FLOAT || this == DOUBLE;
    }

    public boolean isTemporal() {
        return this == DATE || this == TIME || this == DATE_TIME || this == INSTANT;
    }

    public boolean isDated() {
        return isTemporal() && this != TIME;
    }

    public boolean isArray() {
        return this == BYTES || this == FLOAT_ARRAY || this == DOUBLE_ARRAY;
    }
}
