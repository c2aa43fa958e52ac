package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Decimals;
import dev.featwright.runtime.internal.value.JavaValues;
import dev.featwright.runtime.internal.value.Micros;
import java.math.BigDecimal;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.IntStream;
import org.apache.spark.sql.catalyst.expressions.GenericInternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeArrayData;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;
import org.jspecify.annotations.Nullable;

/** One row of a batch as Spark reads it, with the types of {@link SparkTypes}. Nothing is copied until it is asked for. */
@SuppressWarnings("serial") // Spark projects it at once.
final class BatchRow extends GenericInternalRow {

    /** Of one width, so that the text sorts as the time does. */
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss.SSSSSS", Locale.ROOT);

    private final Vector[] vectors;
    private int row;

    BatchRow(Batch batch, int width) {
        super(width);
        this.vectors = IntStream.range(0, width).mapToObj(batch::vector).toArray(Vector[]::new);
    }

    BatchRow at(int index) {
        row = index;
        return this;
    }

    @Override
    public @Nullable Object genericGet(int field) {
        Vector from = vectors[field];
        if (from.isNull(row)) {
            return null;
        }
        return switch (from.type()) {
            case BOOLEAN, BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, BYTES -> JavaValues.get(from, row);
            case DATE -> getInt(field);
            case DATE_TIME, INSTANT, DURATION -> getLong(field);
            case TEXT, UUID -> UTF8String.fromString(from.getObject(row).toString());
            case TIME -> UTF8String.fromString(TIME.format(Micros.toTime(from.getLong(row))));
            case DECIMAL -> decimal((BigDecimal) from.getObject(row), from.column());
            case FLOAT_ARRAY -> UnsafeArrayData.fromPrimitiveArray((float[]) from.getObject(row));
            case DOUBLE_ARRAY -> UnsafeArrayData.fromPrimitiveArray((double[]) from.getObject(row));
        };
    }

    private static Object decimal(BigDecimal value, Column column) {
        if (!SparkTypes.isDecimal(column)) {
            return UTF8String.fromString(value.toPlainString());
        }
        // Spark would round what does not fit, or write NULL.
        BigDecimal exact = Decimals.fit(value, column);
        return column.precision() <= Decimals.LONG_DIGITS
                ? Decimal.createUnsafe(Decimals.unscaled(exact), column.precision(), column.scale())
                : Decimal.apply(exact, column.precision(), column.scale());
    }

    // Spark's generated code calls these, which box nothing.

    @Override
    public boolean isNullAt(int field) {
        return vectors[field].isNull(row);
    }

    @Override
    public boolean getBoolean(int field) {
        return getLong(field) != 0;
    }

    @Override
    public int getInt(int field) {
        return (int) getLong(field);
    }

    @Override
    public long getLong(int field) {
        return vectors[field].getLong(row);
    }

    @Override
    public float getFloat(int field) {
        return (float) getDouble(field);
    }

    @Override
    public double getDouble(int field) {
        return vectors[field].getDouble(row);
    }
}
