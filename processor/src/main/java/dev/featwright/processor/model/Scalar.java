package dev.featwright.processor.model;

import com.palantir.javapoet.TypeName;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.stream.Stream;

/** The Java types that one column can hold directly. */
public enum Scalar {
    BOOLEAN(ColumnType.BOOLEAN, TypeName.BOOLEAN, "Boolean", "Boolean"),
    BYTE(ColumnType.BYTE, TypeName.BYTE, "Byte", "Long"),
    SHORT(ColumnType.SHORT, TypeName.SHORT, "Short", "Long"),
    INT(ColumnType.INT, TypeName.INT, "Int", "Long"),
    LONG(ColumnType.LONG, TypeName.LONG, "Long", "Long"),
    FLOAT(ColumnType.FLOAT, TypeName.FLOAT, "Float", "Double"),
    DOUBLE(ColumnType.DOUBLE, TypeName.DOUBLE, "Double", "Double"),
    CHAR(ColumnType.TEXT, TypeName.CHAR, "Char", "Char"),
    STRING(ColumnType.TEXT, String.class, "String"),
    ENUM(ColumnType.TEXT, Enum.class, "Enum"),
    BIG_DECIMAL(ColumnType.DECIMAL, BigDecimal.class, "BigDecimal"),
    BIG_INTEGER(ColumnType.DECIMAL, BigInteger.class, "BigInteger"),
    UUID(ColumnType.UUID, java.util.UUID.class, "Uuid"),
    BYTES(ColumnType.BYTES, byte[].class, "Bytes"),
    LOCAL_DATE(ColumnType.DATE, LocalDate.class, "LocalDate"),
    LOCAL_TIME(ColumnType.TIME, LocalTime.class, "LocalTime"),
    LOCAL_DATE_TIME(ColumnType.DATE_TIME, LocalDateTime.class, "LocalDateTime"),
    INSTANT(ColumnType.INSTANT, Instant.class, "Instant"),
    OFFSET_DATE_TIME(ColumnType.INSTANT, OffsetDateTime.class, "OffsetDateTime"),
    DURATION(ColumnType.DURATION, Duration.class, "Duration"),
    FLOATS(ColumnType.FLOAT_ARRAY, float[].class, "Floats"),
    DOUBLES(ColumnType.DOUBLE_ARRAY, double[].class, "Doubles");

    private final ColumnType columnType;

    @SuppressWarnings("ImmutableEnumChecker")
    private final TypeName javaType;

    private final String read;
    private final String write;

    Scalar(ColumnType columnType, Class<?> javaType, String suffix) {
        this(columnType, TypeName.get(javaType), suffix, suffix);
    }

    Scalar(ColumnType columnType, TypeName javaType, String read, String write) {
        this.columnType = columnType;
        this.javaType = javaType;
        this.read = read;
        this.write = write;
    }

    /** Finds every scalar but an enum, boxed or not. */
    public static Optional<Scalar> of(TypeName type) {
        return Stream.of(values())
                .filter(scalar -> scalar != ENUM && scalar.javaType.box().equals(type.box()))
                .findFirst();
    }

    public ColumnType columnType() {
        return columnType;
    }

    public boolean hasPrimitive() {
        return javaType.isPrimitive();
    }

    /** The method of the runtime's {@code RowReader}. */
    public String reader() {
        return "read" + read;
    }

    /** The method of the runtime's {@code RowWriter}. */
    public String writer(boolean mayBeNull) {
        return (mayBeNull && hasPrimitive() && this != CHAR ? "writeBoxed" : "write") + write;
    }
}
