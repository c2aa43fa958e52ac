package dev.featwright.runtime.internal.run;

import org.jspecify.annotations.Nullable;

/** Computed rows, chunk by chunk. */
interface Feed extends AutoCloseable {

    @FunctionalInterface
    interface Opener {
        Feed open();
    }

    /** Null at the end. */
    @Nullable
    Chunk next();

    @Override
    void close();
}
