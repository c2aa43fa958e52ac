package dev.featwright.spark.internal.rows;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.spool.BatchFormat;
import java.nio.ByteBuffer;

/** Batches as arrays, which Spark can shuffle and keep. */
public final class BatchBytes {

    private BatchBytes() {}

    public static byte[] pack(Batch rows) {
        BatchFormat format = new BatchFormat(rows.schema());
        ByteBuffer written = format.toBytes(rows, format.weight(rows));
        byte[] bytes = new byte[written.remaining()];
        written.get(bytes);
        return bytes;
    }

    public static Batch unpack(Schema schema, byte[] bytes) {
        return new BatchFormat(schema).read(ByteBuffer.wrap(bytes));
    }
}
