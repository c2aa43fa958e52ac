package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.apache.spark.sql.catalyst.InternalRow;
import scala.collection.AbstractIterator;

/** The rows of batches. Each is valid until the next is asked for. */
final class RowsOfBatches extends AbstractIterator<Object> {

    private final Iterator<Batch> batches;
    private final int width;
    private BatchRow current;
    private int size;
    private int next;

    RowsOfBatches(Iterator<Batch> batches, Schema schema) {
        this.batches = batches;
        this.width = schema.size();
        this.current = new BatchRow(new Batch(schema, 0), width);
    }

    @Override
    public boolean hasNext() {
        while (next == size && batches.hasNext()) {
            Batch batch = batches.next();
            current = new BatchRow(batch, width);
            size = batch.size();
            next = 0;
        }
        return next < size;
    }

    @Override
    public InternalRow next() {
        if (!hasNext()) {
            throw new NoSuchElementException();
        }
        return current.at(next++);
    }
}
