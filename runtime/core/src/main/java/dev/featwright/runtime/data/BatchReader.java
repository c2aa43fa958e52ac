package dev.featwright.runtime.data;

import org.jspecify.annotations.Nullable;

/** Rows that arrive batch by batch. */
public interface BatchReader extends AutoCloseable {

    /** The next batch, which is never empty and now belongs to the caller, or null at the end. */
    @Nullable
    Batch next();

    @Override
    void close();
}
