package dev.featwright.spark.internal.stage;

import org.jspecify.annotations.Nullable;

/** Machines that each hold shares of a source. They may try a share any number of times, and at the same time. */
public interface Cluster {

    /** Starts one pass over the source, and does not wait for it. */
    Pass start(Assignment assignment);

    interface Pass extends AutoCloseable {

        /** Waits for one attempt at the next share, in the source's order. Null after the last share. */
        @Nullable
        Receipt next() throws InterruptedException;

        /** Stops whatever is still running. */
        @Override
        void close();
    }
}
