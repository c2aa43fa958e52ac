package dev.featwright.runtime.internal.compute;

import org.jspecify.annotations.Nullable;

/** Working rows, chunk by chunk. In a set that groups, the rows of one key come together. */
public interface Feed extends AutoCloseable {

    /** Null at the end. */
    @Nullable
    Chunk next();

    /** At the end, whether no limit has left rows behind. */
    boolean isWhole();

    @Override
    void close();
}
