package dev.featwright.files.store;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A bucket or container, through its maker's client. {@link ObjectStore#refusal} explains what that client throws. */
public interface Bucket {

    /** The object of exactly this key, if there is one. */
    Optional<Item> head(String key) throws IOException;

    /** The objects whose key has this prefix and no further slash, and the folders beside them. Pages come lazily. */
    Stream<Item> list(String prefix, int pageSize) throws IOException;

    /** Fails unless the object still has the entry's stamp, if that has one. */
    void download(String key, Store.Entry object, Path into) throws IOException;

    /** Replaces the object, whole or not at all. */
    void upload(Path content, String key) throws IOException;

    /** An object, or a folder if its key ends in a slash. */
    record Item(
            String key, long size, String stamp, @Nullable Instant modified) {

        /** An ETag has quotes in a header, and may have none in a listing. */
        public Item {
            stamp = stamp.replace("\"", "");
        }

        /** A common prefix of keys, with its last slash. */
        public static Item folder(String key) {
            return new Item(key, 0, "", null);
        }

        boolean isFolder() {
            return key.isEmpty() || key.endsWith("/");
        }
    }
}
