package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Conversions;
import dev.featwright.runtime.internal.value.JavaValues;
import dev.featwright.runtime.internal.value.Literals;
import dev.featwright.runtime.internal.value.Micros;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Arrays;
import java.util.Optional;
import org.apache.spark.sql.catalyst.expressions.SpecializedGetters;
import org.apache.spark.sql.catalyst.util.ArrayData;
import org.apache.spark.sql.types.ArrayType;
import org.apache.spark.sql.types.BinaryType;
import org.apache.spark.sql.types.BooleanType;
import org.apache.spark.sql.types.ByteType;
import org.apache.spark.sql.types.DataType;
import org.apache.spark.sql.types.DateType;
import org.apache.spark.sql.types.DayTimeIntervalType;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.sql.types.DecimalType;
import org.apache.spark.sql.types.DoubleType;
import org.apache.spark.sql.types.FloatType;
import org.apache.spark.sql.types.IntegerType;
import org.apache.spark.sql.types.LongType;
import org.apache.spark.sql.types.NullType;
import org.apache.spark.sql.types.NumericType;
import org.apache.spark.sql.types.ShortType;
import org.apache.spark.sql.types.StringType;
import org.apache.spark.sql.types.TimeType;
import org.apache.spark.sql.types.TimestampNTZType;
import org.apache.spark.sql.types.TimestampType;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** Reads the cells of one Spark type into whatever type the record declares. */
public final class SparkCells {

    private static final char REPLACEMENT = '\uFFFD';

    /** Puts a value that is not NULL into a vector, or refuses it with an {@link UnfitValue}. */
    @FunctionalInterface
    public interface Reader {
        void read(SpecializedGetters from, int field, Vector to, int row);
    }

    /** A Spark type as a source's column of no name, and the way to read it. */
    public record Kind(Column column, Reader reader) {}

    private SparkCells() {}

    /** Empty for a type that no component can take, such as a map. */
    public static Optional<Kind> of(DataType type) {
        if (type instanceof BooleanType) {
            return kind(ValueType.BOOLEAN, (from, at, to, row) -> putFlag(to, row, from.getBoolean(at)));
        } else if (type instanceof ByteType) {
            return kind(ValueType.BYTE, (from, at, to, row) -> Conversions.putLong(to, row, from.getByte(at)));
        } else if (type instanceof ShortType) {
            return kind(ValueType.SHORT, (from, at, to, row) -> Conversions.putLong(to, row, from.getShort(at)));
        } else if (type instanceof IntegerType) {
            return kind(ValueType.INT, (from, at, to, row) -> Conversions.putLong(to, row, from.getInt(at)));
        } else if (type instanceof LongType) {
            return kind(ValueType.LONG, (from, at, to, row) -> Conversions.putLong(to, row, from.getLong(at)));
        } else if (type instanceof FloatType) {
            return kind(ValueType.FLOAT, (from, at, to, row) -> Conversions.put(to, row, from.getFloat(at)));
        } else if (type instanceof DoubleType) {
            return kind(ValueType.DOUBLE, (from, at, to, row) -> Conversions.putDouble(to, row, from.getDouble(at)));
        } else if (type instanceof DecimalType decimal) {
            return Optional.of(new Kind(
                    Column.decimal("", decimal.precision(), decimal.scale()),
                    (from, at, to, row) -> Conversions.put(
                            to,
                            row,
                            from.getDecimal(at, decimal.precision(), decimal.scale())
                                    .toJavaBigDecimal())));
        } else if (type instanceof StringType || type instanceof NullType) {
            return kind(ValueType.TEXT, (from, at, to, row) -> Conversions.put(to, row, text(from.getUTF8String(at))));
        } else if (type instanceof BinaryType) {
            return kind(ValueType.BYTES, (from, at, to, row) -> Conversions.put(to, row, from.getBinary(at)));
        } else if (type instanceof DateType) {
            return kind(ValueType.DATE, (from, at, to, row) -> putDate(to, row, LocalDate.ofEpochDay(from.getInt(at))));
        } else if (type instanceof TimestampType || type instanceof TimestampNTZType) {
            return kind(
                    type instanceof TimestampType ? ValueType.INSTANT : ValueType.DATE_TIME,
                    (from, at, to, row) -> putTime(to, row, Micros.toInstant(from.getLong(at))));
        } else if (type instanceof TimeType) {
            return kind(
                    ValueType.TIME,
                    (from, at, to, row) -> Conversions.put(to, row, LocalTime.ofNanoOfDay(from.getLong(at))));
        } else if (type instanceof DayTimeIntervalType) {
            return kind(
                    ValueType.DURATION,
                    (from, at, to, row) -> JavaValues.put(to, row, Micros.toDuration(from.getLong(at))));
        } else if (type instanceof ArrayType array && array.elementType() instanceof NumericType) {
            DataType element = array.elementType();
            return kind(
                    element instanceof FloatType ? ValueType.FLOAT_ARRAY : ValueType.DOUBLE_ARRAY,
                    (from, at, to, row) -> putArray(to, row, from.getArray(at), element));
        }
        return Optional.empty();
    }

    private static Optional<Kind> kind(ValueType type, Reader reader) {
        return Optional.of(new Kind(Column.of("", type), reader));
    }

    private static void putFlag(Vector to, int row, boolean flag) {
        if (to.type() == ValueType.BOOLEAN) {
            to.setLong(row, flag ? 1 : 0);
        } else {
            Conversions.put(to, row, flag);
        }
    }

    /** Spark keeps any bytes in a string, and would decode those that are not UTF-8 as replacement characters. */
    private static String text(UTF8String bytes) {
        String text = bytes.toString();
        if (text.indexOf(REPLACEMENT) >= 0 && !bytes.isValid()) {
            throw new UnfitValue(Literals.of(text) + " is not valid UTF-8");
        }
        return text;
    }

    private static void putDate(Vector to, int row, LocalDate date) {
        if (to.type() == ValueType.DATE) {
            to.setLong(row, Micros.epochDay(date));
        } else {
            Conversions.put(to, row, date);
        }
    }

    private static void putTime(Vector to, int row, Instant time) {
        if (to.type() == ValueType.INSTANT || to.type() == ValueType.DATE_TIME) {
            to.setLong(row, Micros.of(time));
        } else {
            JavaValues.put(to, row, time);
        }
    }

    private static void putArray(Vector to, int row, ArrayData array, DataType element) {
        boolean floats = element instanceof FloatType && to.type() == ValueType.FLOAT_ARRAY;
        boolean doubles = element instanceof DoubleType && to.type() == ValueType.DOUBLE_ARRAY;
        if ((floats || doubles) && !hasNull(array)) {
            to.setObject(row, floats ? array.toFloatArray() : array.toDoubleArray());
            return;
        }
        @Nullable Object[] elements = new Object[array.numElements()];
        Arrays.setAll(elements, at -> array.isNullAt(at) ? null : number(array.get(at, element)));
        Conversions.put(to, row, elements);
    }

    private static boolean hasNull(ArrayData array) {
        for (int at = 0; at < array.numElements(); at++) {
            if (array.isNullAt(at)) {
                return true;
            }
        }
        return false;
    }

    private static Object number(Object element) {
        if (element instanceof Decimal decimal) {
            return decimal.toJavaBigDecimal();
        }
        return element instanceof Byte small ? (Object) small.longValue() : element;
    }
}
