package dev.featwright.files.store;

import dev.featwright.files.internal.store.Uris;
import dev.featwright.files.store.Bucket.Item;
import dev.featwright.runtime.TransferException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Shows the flat keys of a {@link Bucket} as files and folders. */
public abstract class ObjectStore extends RemoteStore {

    private static final int PAGE_SIZE = 1000;

    /** For subclasses. */
    protected ObjectStore() {}

    /** The bucket that holds a location. */
    protected abstract Bucket bucket(URI uri) throws IOException;

    /** Says why the client has failed. */
    protected abstract Refusal refusal(RuntimeException failure);

    /** The bucket's part of a location's name. It refuses a URI of the wrong form, without repeating it. */
    protected String authority(URI uri) {
        String bucket = uri.getRawAuthority();
        if (bucket == null || !bucket.matches("[\\w.-]+") || uri.getRawQuery() != null) {
            throw new TransferException("Write the location as " + uri.getScheme() + "://bucket/key, with no user, "
                    + "port or query. Credentials come from the environment, or from Stores.register.");
        }
        return bucket;
    }

    /** The path is the key as it stands, as in the makers' own tools. Spark writes {@code %3A} into keys. */
    @Override
    public final URI parse(String location) {
        return Uris.literal(location);
    }

    @Override
    public final String name(URI uri) {
        if (uri.getRawFragment() != null) {
            throw new TransferException("In a " + uri.getScheme() + ": URI, write # as %23. Or give it as a String.");
        }
        return Uris.name(uri, authority(uri));
    }

    @Override
    public final Optional<Entry> stat(URI uri) throws IOException {
        Item folder = Item.folder(prefix(uri));
        Optional<Item> object;
        try {
            object = folder.key().equals(key(uri)) ? Optional.empty() : call(uri, bucket -> bucket.head(key(uri)));
        } catch (Refusal e) {
            // The rights to orders/* do not cover the key orders.
            if (e.isDenied() && holdsAnything(uri)) {
                return Optional.of(entry(uri, folder));
            }
            throw e;
        }
        // Some tools mark a folder with an empty object of its name.
        boolean mayBeFolder = object.map(it -> !it.isFolder() && it.size() == 0).orElse(true);
        return (mayBeFolder && holdsAnything(uri) ? Optional.of(folder) : object).map(it -> entry(uri, it));
    }

    @Override
    public final List<Entry> list(URI folder) throws IOException {
        Map<String, Item> items = new LinkedHashMap<>();
        call(folder, bucket -> bucket.list(prefix(folder), PAGE_SIZE).toList())
                .forEach(item -> items.put(item.key(), item));
        items.remove(prefix(folder));
        return items.values().stream()
                .filter(item -> item.isFolder() || item.size() > 0 || !items.containsKey(item.key() + "/"))
                .map(item -> entry(folder, item))
                .toList();
    }

    @Override
    protected final void download(Entry file, Path into) throws IOException {
        long received = call(file.uri(), bucket -> {
            bucket.download(key(file.uri()), file, into);
            return Files.size(into);
        });
        if (received != file.size()) {
            throw Refusal.cutOff(received, file.size());
        }
    }

    @Override
    protected final void upload(Path content, URI file) throws IOException {
        if (prefix(file).equals(key(file))) {
            throw new IOException("it names a folder. Name a file, or use append() to add files to the folder");
        }
        call(file, bucket -> {
            bucket.upload(content, key(file));
            return file;
        });
    }

    /** The bucket itself is a folder even when it is empty, but the listing still shows whether it is there. */
    private boolean holdsAnything(URI folder) throws IOException {
        return call(folder, bucket -> bucket.list(prefix(folder), 1).iterator().hasNext())
                || key(folder).isEmpty();
    }

    private <T> T call(URI uri, Call<T> call) throws IOException {
        try {
            return call.on(bucket(uri));
        } catch (RuntimeException e) {
            throw refusal(e);
        }
    }

    private static Entry entry(URI inBucket, Item item) {
        return new Entry(
                Uris.withPath(inBucket, "/" + item.key()),
                item.isFolder(),
                item.size(),
                item.stamp(),
                Optional.ofNullable(item.modified()));
    }

    private static String key(URI uri) {
        return uri.getPath().replaceFirst("^/", "");
    }

    private static String prefix(URI folder) {
        String key = key(folder);
        return key.isEmpty() || key.endsWith("/") ? key : key + "/";
    }

    private interface Call<T> {
        T on(Bucket bucket) throws IOException;
    }
}
