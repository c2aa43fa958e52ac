package dev.featwright.files.store;

import dev.featwright.files.internal.store.Registry;
import dev.featwright.runtime.TransferException;
import java.util.Objects;
import java.util.ServiceLoader;

/**
 * Chooses the store of a location: one registered for its bucket or host, else one registered for its scheme, else one
 * that {@link ServiceLoader} finds.
 */
public final class Stores {

    /** Closing it takes the store away from the sources and targets that are made afterwards. */
    public interface Registration extends AutoCloseable {

        @Override
        void close();
    }

    private Stores() {}

    /**
     * Has a store serve the sources and targets that are made from now on. A later registration goes first.
     *
     * @param root a scheme, as in {@code s3://}, or a scheme with a bucket or host, as in {@code s3://lake}
     */
    public static Registration register(String root, Store store) {
        if (!root.matches("(?i)(?!file:)[a-z][a-z0-9+.-]+://([^/?#]+/?)?")) {
            throw new TransferException("A store is registered for a scheme other than file, as in s3://, "
                    + "or for a bucket or host without a path, as in s3://lake.");
        }
        return Registry.add(root, Objects.requireNonNull(store));
    }
}
