package dev.featwright.files.store;

import dev.featwright.files.internal.store.Uris;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Keeps files under some URI schemes, and is thread-safe. {@link Stores} finds it. To write one, extend {@link
 * RemoteStore} or {@link ObjectStore}. No exception, nor its cause, may hold a credential.
 */
public interface Store {

    /** In lower case. */
    Set<String> schemes();

    /** Reads a location that was given as text. What a URI cannot hold, such as a space, is escaped. */
    default URI parse(String location) {
        return Uris.lenient(location);
    }

    /**
     * What messages and the bookkeeping call a location, so it holds no credential.
     *
     * @throws dev.featwright.runtime.TransferException if the URI has the wrong form for this store
     */
    default String name(URI uri) {
        return Uris.name(uri, Uris.hostAndPort(uri));
    }

    /** Empty if nothing is there. */
    Optional<Entry> stat(URI uri) throws IOException;

    /**
     * The files and folders directly inside a folder, in any order.
     *
     * @throws NoSuchFileException if there is no such folder. It may also give an empty list then
     */
    List<Entry> list(URI folder) throws IOException;

    /** Differs whenever the content does. Empty if the store cannot tell, so that every run reads the file. */
    default Optional<String> version(Entry file) throws IOException {
        return file.stamp().isEmpty() ? Optional.empty() : Optional.of(file.size() + "-" + file.stamp());
    }

    /** Whether a file has the content that it had at this {@link #version}. */
    default boolean isAt(Entry file, String version) throws IOException {
        return version(file).equals(Optional.of(version));
    }

    /** The file on a local disk. A store that copies it there fails unless the copy is whole and has this stamp. */
    Local local(Entry file) throws IOException;

    /** Whether what {@link #local} gave still has the entry's content, as a copy always does. */
    default boolean isIntact(Entry file) throws IOException {
        return true;
    }

    /** Starts to write a file, creating the folders above it. */
    Draft draft(URI file) throws IOException;

    /**
     * A file or a folder.
     *
     * @param size in bytes, or -1 if it is not known
     * @param stamp changes with the content, and may change without it. Empty if the store has none
     * @param modified when the file was last written, if the store says
     */
    record Entry(URI uri, boolean folder, long size, String stamp, Optional<Instant> modified) {

        /** One without a time. */
        public Entry(URI uri, boolean folder, long size, String stamp) {
            this(uri, folder, size, stamp, Optional.empty());
        }
    }

    /** A local file, which is there until this is closed. */
    interface Local extends Closeable {

        /** Where it is on the local disk. */
        Path path();

        @Override
        default void close() throws IOException {}
    }

    /** An empty local file that no reader sees. Closing it discards what was not published. */
    interface Draft extends Local {

        /** Puts the file in its place, whole and at once, replacing what was there. */
        void publish() throws IOException;
    }
}
