package dev.featwright.spark.internal.rows;

import org.apache.spark.sql.Dataset;

/** Keeps streaming datasets from the calls that read to the end. */
public final class Streaming {

    private Streaming() {}

    public static void refuse(Dataset<?> dataset) {
        if (dataset.isStreaming()) {
            throw new IllegalArgumentException(
                    "A streaming dataset has no end. Run the pipeline on each of its batches, in foreachBatch.");
        }
    }
}
