package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.Conversions;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.util.Arrays;
import java.util.Iterator;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.StructType;
import org.jspecify.annotations.Nullable;

/** A partition's rows, in batches. A cell that does not fit its column is a fault of its row. */
final class BatchesOfRows implements Iterator<Batch> {

    private final scala.collection.Iterator<?> rows;
    private final Schema schema;
    private final int batchRows;
    private final boolean hasFaults;
    private final SparkCells.Reader[] readers;

    /** For each column, the type that Spark and the record agree on, if they do. */
    private final @Nullable ValueType[] agreed;

    /** @param rows each an {@link InternalRow} of the given type, whose fields are the schema's columns and perhaps {@link Faults} */
    BatchesOfRows(scala.collection.Iterator<?> rows, StructType type, Schema schema, int batchRows) {
        this.rows = rows;
        this.schema = schema;
        this.batchRows = batchRows;
        this.hasFaults = type.size() > schema.size();
        this.readers = new SparkCells.Reader[schema.size()];
        this.agreed = new ValueType[schema.size()];
        for (int column = 0; column < readers.length; column++) {
            SparkCells.Kind kind =
                    SparkCells.of(type.fields()[column].dataType()).orElseThrow();
            readers[column] = kind.reader();
            agreed[column] = kind.column().type() == schema.column(column).type()
                    ? kind.column().type()
                    : null;
        }
    }

    @Override
    public boolean hasNext() {
        return rows.hasNext();
    }

    @Override
    public Batch next() {
        Batch batch = new Batch(schema, batchRows);
        Vector[] vectors = new Vector[readers.length];
        Arrays.setAll(vectors, batch::vector);
        do {
            add((InternalRow) rows.next(), batch, vectors);
        } while (batch.size() < batchRows && rows.hasNext());
        return batch;
    }

    private void add(InternalRow from, Batch batch, Vector[] vectors) {
        int row = batch.addRow();
        if (hasFaults && !from.isNullAt(readers.length)) {
            Faults.restore(from.getMap(readers.length), batch, row);
        }
        for (int column = 0; column < readers.length; column++) {
            if (!from.isNullAt(column)) {
                try {
                    read(from, column, vectors[column], row);
                } catch (UnfitValue e) {
                    batch.reject(row, new Batch.Fault(column, String.valueOf(e.getMessage())));
                }
            }
        }
    }

    /** The commonest cells take less time than the call of a reader would. */
    private void read(InternalRow from, int column, Vector to, int row) {
        ValueType type = agreed[column];
        if (type == ValueType.LONG) {
            to.setLong(row, from.getLong(column));
        } else if (type == ValueType.INT) {
            to.setLong(row, from.getInt(column));
        } else if (type == ValueType.DOUBLE) {
            Conversions.putDouble(to, row, from.getDouble(column));
        } else {
            readers[column].read(from, column, to, row);
        }
    }
}
