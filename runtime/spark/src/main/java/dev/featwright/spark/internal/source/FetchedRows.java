package dev.featwright.spark.internal.source;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.connect.Secrets;
import dev.featwright.spark.internal.rows.BatchBytes;
import dev.featwright.spark.internal.rows.BatchPlans;
import java.util.Iterator;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.sql.Dataset;
import org.apache.spark.storage.StorageLevel;
import org.jspecify.annotations.Nullable;

/** A dataset's rows on the driver. Executors convert them once, and keep them on disk until they are fetched. */
final class FetchedRows implements Source.Rows {

    private final String name;
    private final Dataset<?> dataset;
    private final Schema columns;
    private final int batchRows;
    private @Nullable JavaRDD<byte[]> kept;
    private @Nullable Iterator<byte[]> fetched;
    private long before;
    private long read;

    FetchedRows(String name, Dataset<?> dataset, Schema columns, int batchRows) {
        this.name = name;
        this.dataset = dataset;
        this.columns = columns;
        this.batchRows = batchRows;
    }

    @Override
    public @Nullable Batch next() {
        try {
            if (fetched == null) {
                kept = BatchPlans.read(dataset, columns, batchRows)
                        .map(BatchBytes::pack)
                        .persist(StorageLevel.DISK_ONLY());
                fetched = Pieces.of(kept).toLocalIterator();
            }
            if (!fetched.hasNext()) {
                return null;
            }
        } catch (Exception e) {
            // Scala throws checked exceptions that no signature names.
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            // Spark's own text holds a whole stack trace.
            String reason = e.getCause() instanceof TransferException own
                    ? String.valueOf(own.getMessage())
                    : e.toString().lines().findFirst().orElse("");
            throw new TransferException("Could not read " + name + ": " + Secrets.redact(reason), Secrets.redact(e));
        }
        Batch batch = BatchBytes.unpack(columns, fetched.next());
        before = read;
        read += batch.size();
        return batch;
    }

    @Override
    public String locate(int row) {
        return name + ", row " + (before + row + 1);
    }

    @Override
    public void close() {
        if (kept != null) {
            kept.unpersist(false);
        }
    }
}
