package dev.featwright.runtime;

/** Follows a run's progress, on the thread that called {@code run()}. An exception fails the run. */
@FunctionalInterface
public interface RunListener {

    /** Comes once for each chunk, in order. */
    void onChunk(ChunkReport chunk);
}
