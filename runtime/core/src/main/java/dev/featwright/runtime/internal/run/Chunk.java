package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Format;
import java.nio.ByteBuffer;

/**
 * Computed rows, and what it took to make them.
 *
 * @param fetched the rows, and those that a filter skipped
 */
record Chunk(Batch rows, int fetched, int nonFinite, long fetchNanos, long computeNanos) {

    record Bytes(BatchFormat rows) implements Format<Chunk> {

        @Override
        public long weight(Chunk chunk) {
            return rows.weight(chunk.rows) + 2 * Integer.BYTES + 2 * Long.BYTES;
        }

        @Override
        public void write(Chunk chunk, ByteBuffer out) {
            rows.write(chunk.rows, out);
            out.putInt(chunk.fetched)
                    .putInt(chunk.nonFinite)
                    .putLong(chunk.fetchNanos)
                    .putLong(chunk.computeNanos);
        }

        @Override
        public Chunk read(ByteBuffer in) {
            return new Chunk(rows.read(in), in.getInt(), in.getInt(), in.getLong(), in.getLong());
        }
    }
}
