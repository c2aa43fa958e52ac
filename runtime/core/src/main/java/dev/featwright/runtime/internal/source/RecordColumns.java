package dev.featwright.runtime.internal.source;

import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** The columns of a record that the processor has not seen, under the names of its components. */
final class RecordColumns {

    private static final Map<Class<?>, ValueType> TYPES = Map.ofEntries(
            Map.entry(Boolean.class, ValueType.BOOLEAN),
            Map.entry(Byte.class, ValueType.BYTE),
            Map.entry(Short.class, ValueType.SHORT),
            Map.entry(Integer.class, ValueType.INT),
            Map.entry(Long.class, ValueType.LONG),
            Map.entry(Float.class, ValueType.FLOAT),
            Map.entry(Double.class, ValueType.DOUBLE),
            Map.entry(String.class, ValueType.TEXT),
            Map.entry(Character.class, ValueType.TEXT),
            Map.entry(BigDecimal.class, ValueType.DECIMAL),
            Map.entry(BigInteger.class, ValueType.DECIMAL),
            Map.entry(UUID.class, ValueType.UUID),
            Map.entry(byte[].class, ValueType.BYTES),
            Map.entry(LocalDate.class, ValueType.DATE),
            Map.entry(LocalTime.class, ValueType.TIME),
            Map.entry(LocalDateTime.class, ValueType.DATE_TIME),
            Map.entry(Instant.class, ValueType.INSTANT),
            Map.entry(OffsetDateTime.class, ValueType.INSTANT),
            Map.entry(Duration.class, ValueType.DURATION),
            Map.entry(float[].class, ValueType.FLOAT_ARRAY),
            Map.entry(double[].class, ValueType.DOUBLE_ARRAY));

    private static final int DECIMAL_DIGITS = 38;

    private RecordColumns() {}

    static Schema of(Class<?> record) {
        return new Schema(Stream.of(record.getRecordComponents())
                .map(RecordColumns::column)
                .toList());
    }

    private static Column column(RecordComponent component) {
        ValueType type = typeOf(component.getGenericType(), component);
        return type == ValueType.DECIMAL
                ? Column.decimal(component.getName(), DECIMAL_DIGITS, 0)
                : Column.of(component.getName(), type);
    }

    private static ValueType typeOf(Type type, RecordComponent component) {
        if (type instanceof ParameterizedType generic && generic.getRawType() == Optional.class) {
            return typeOf(generic.getActualTypeArguments()[0], component);
        } else if (type instanceof Class<?> plain) {
            if (plain.isRecord() && plain.getRecordComponents().length == 1) {
                return typeOf(plain.getRecordComponents()[0].getGenericType(), component);
            }
            ValueType known = plain.isEnum()
                    ? ValueType.TEXT
                    : TYPES.get(MethodType.methodType(plain).wrap().returnType());
            if (known != null) {
                return known;
            }
        }
        throw new TransferException("The component " + component.getName() + " of "
                + component.getDeclaringRecord().getSimpleName() + " is a " + type.getTypeName()
                + ", which no column can hold.");
    }
}
