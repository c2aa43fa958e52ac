package dev.featwright.spark.internal.run;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import org.jspecify.annotations.Nullable;

/** The same rows in batches of one size, but for the last. */
final class Chunked implements BatchReader {

    private static final int LARGEST_FIRST_CAPACITY = 8192;

    private final BatchReader rows;
    private final Schema schema;
    private final int size;
    private @Nullable Batch given;
    private int taken;

    Chunked(BatchReader rows, Schema schema, int size) {
        this.rows = rows;
        this.schema = schema;
        this.size = size;
        this.given = new Batch(schema, 0);
    }

    @Override
    public @Nullable Batch next() {
        Batch chunk = new Batch(schema, Math.min(size, LARGEST_FIRST_CAPACITY));
        while (given != null && chunk.size() < size) {
            int count = Math.min(given.size() - taken, size - chunk.size());
            chunk.addRows(given, taken, taken + count);
            taken += count;
            if (taken == given.size()) {
                given = rows.next();
                taken = 0;
            }
        }
        return chunk.size() == 0 ? null : chunk;
    }

    @Override
    public void close() {
        rows.close();
    }
}
