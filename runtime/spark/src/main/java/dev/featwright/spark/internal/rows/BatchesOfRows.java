package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.Stream;
import org.apache.spark.sql.catalyst.InternalRow;
import org.apache.spark.sql.types.StructType;

/** A partition's rows, in batches. A cell that does not fit its column is a fault of its row. */
final class BatchesOfRows implements Iterator<Batch> {

    private final Iterator<?> rows;
    private final Schema schema;
    private final int batchRows;
    private final SparkCells.Reader[] readers;

    /** @param rows each an {@link InternalRow} of the given type, whose fields are the schema's columns */
    BatchesOfRows(Iterator<?> rows, StructType type, Schema schema, int batchRows) {
        this.rows = rows;
        this.schema = schema;
        this.batchRows = batchRows;
        this.readers = Stream.of(type.fields())
                .map(field -> SparkCells.of(field.dataType()).orElseThrow().reader())
                .toArray(SparkCells.Reader[]::new);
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
        for (int column = 0; column < readers.length; column++) {
            if (!from.isNullAt(column)) {
                try {
                    readers[column].read(from, column, vectors[column], row);
                } catch (UnfitValue e) {
                    batch.reject(row, new Batch.Fault(column, String.valueOf(e.getMessage())));
                }
            }
        }
    }
}
