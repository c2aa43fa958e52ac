package dev.featwright.files.internal.cell;

import dev.featwright.files.internal.text.Cell;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.util.UUID;

/** Fills one column of a file's batches. */
public interface ColumnReader {

    /** Leaves the vector's cell NULL if the value is missing, and throws {@link UnfitValue} if it does not fit. */
    void read(Cell cell, Vector vector, int row);

    /** The same, where a value that does not fit becomes the row's fault. */
    default void read(Cell cell, Batch batch, int column, int row) {
        try {
            read(cell, batch.vector(column), row);
        } catch (UnfitValue e) {
            batch.reject(row, new Batch.Fault(column, String.valueOf(e.getMessage())));
        }
    }

    /** Learns how the column is spelled from a cell that may not have been read yet. */
    default void note(Cell cell) {}

    /** Forgets how the column was spelled. */
    default void forget() {}

    /** Whether the values so far show a decimal comma. */
    default boolean hasDecimalComma() {
        return false;
    }

    static ColumnReader of(ColumnContext context, ReadOptions options) {
        return switch (context.column().type()) {
            case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, DECIMAL -> new NumberReader(context, options);
            case DATE, TIME, DATE_TIME, INSTANT -> new TimeReader(context, options);
            case TEXT -> new PlainReaders(options)::text;
            case BOOLEAN -> new PlainReaders(options)::flag;
            case BYTES -> new PlainReaders(options)::bytes;
            case FLOAT_ARRAY, DOUBLE_ARRAY -> new ArrayReader(context, options);
            case UUID, DURATION -> new PlainReaders(options)::standard;
        };
    }

    /** Refuses a cell in its own spelling. */
    static UnfitValue unfit(Cell cell, ValueType type, String advice) {
        return UnfitValue.notA(cell.stripped(), type, advice);
    }
}
