package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Decimals;
import dev.featwright.runtime.internal.value.Micros;
import java.math.BigDecimal;
import java.time.format.DateTimeFormatter;
import java.util.Iterator;
import java.util.Locale;
import java.util.NoSuchElementException;
import java.util.UUID;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.catalyst.expressions.UnsafeArrayData;
import org.apache.spark.sql.catalyst.expressions.codegen.UnsafeRowWriter;
import org.apache.spark.sql.types.Decimal;
import org.apache.spark.unsafe.types.UTF8String;

/** The rows of batches, with the types of {@link SparkTypes}. Each is valid until the next is asked for. */
final class RowsOfBatches implements Iterator<Object> {

    /** Of one width, so that the text sorts as the time does. */
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("HH:mm:ss.SSSSSS", Locale.ROOT);

    private final Iterator<Batch> batches;
    private final int width;
    private final UnsafeRowWriter out;
    private Batch batch;
    private int next;

    RowsOfBatches(Iterator<Batch> batches, Schema schema) {
        this.batches = batches;
        this.width = schema.size();
        this.out = new UnsafeRowWriter(width);
        this.batch = new Batch(schema, 0);
    }

    @Override
    public boolean hasNext() {
        while (next == batch.size() && batches.hasNext()) {
            batch = batches.next();
            next = 0;
        }
        return next < batch.size();
    }

    @Override
    public InternalRow next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        out.reset();
        out.zeroOutNullBytes();
        for (int column = 0; column < width; column++) {
            Vector from = batch.vector(column);
            if (from.isNull(next)) {
                out.setNullAt(column);
            } else {
                write(column, from, next);
            }
        }
        next++;
        return out.getRow();
    }

    private void write(int field, Vector from, int row) {
        switch (from.type()) {
            case BOOLEAN -> out.write(field, from.getLong(row) != 0);
            case BYTE -> out.write(field, (byte) from.getLong(row));
            case SHORT -> out.write(field, (short) from.getLong(row));
            case INT, DATE -> out.write(field, (int) from.getLong(row));
            case LONG, DATE_TIME, INSTANT, DURATION -> out.write(field, from.getLong(row));
            case FLOAT -> out.write(field, (float) from.getDouble(row));
            case DOUBLE -> out.write(field, from.getDouble(row));
            case TEXT, UUID -> writeText(field, from.getObject(row).toString());
            case TIME -> writeText(field, TIME.format(Micros.toTime(from.getLong(row))));
            case DECIMAL -> writeDecimal(field, (BigDecimal) from.getObject(row), from.column());
            case BYTES -> out.write(field, (byte[]) from.getObject(row));
            case FLOAT_ARRAY -> writeArray(field, UnsafeArrayData.fromPrimitiveArray((float[]) from.getObject(row)));
            case DOUBLE_ARRAY -> writeArray(field, UnsafeArrayData.fromPrimitiveArray((double[]) from.getObject(row)));
        }
    }

    private void writeText(int field, String text) {
        out.write(field, UTF8String.fromString(text));
    }

    private void writeDecimal(int field, BigDecimal value, Column column) {
        if (SparkTypes.isDecimal(column)) {
            // Spark would round what does not fit, or write NULL.
            out.write(field, Decimal.apply(Decimals.fit(value, column)), column.precision(), column.scale());
        } else {
            writeText(field, value.toPlainString());
        }
    }

    private void writeArray(int field, UnsafeArrayData array) {
        int start = out.cursor();
        out.write(array);
        out.setOffsetAndSizeFromPreviousCursor(field, start);
    }
}
