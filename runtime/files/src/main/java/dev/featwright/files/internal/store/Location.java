package dev.featwright.files.internal.store;

import dev.featwright.files.store.Store;
import dev.featwright.runtime.TransferException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file or a folder, and the store that keeps it. A relative path is resolved when the location is made. */
public record Location(Store store, URI uri) {

    public interface Read<T> {
        T get() throws IOException;
    }

    /** One letter is a drive, and a colon without slashes may be part of a file's name. */
    private static final Pattern WITH_SCHEME = Pattern.compile("(?is)(file(?=:)|[a-z][a-z0-9+.-]+(?=://)):(.*)");

    /** Whether the text is taken for a URI, and not for a path. */
    public static boolean hasScheme(String location) {
        return WITH_SCHEME.matcher(location).matches();
    }

    /** A path, or a URI with a scheme. */
    public static Location of(String location) {
        if (location.isBlank()) {
            throw new TransferException("The location is empty. Give a path or a URI.");
        }
        Matcher parts = WITH_SCHEME.matcher(location);
        if (!parts.matches()) {
            return of(Path.of(location));
        }
        return parts.group(1).equalsIgnoreCase("file")
                ? of(Uris.lenient(location))
                : in(Registry.serving(location), location);
    }

    public static Location of(Path path) {
        return of(path.toUri());
    }

    public static Location of(URI uri) {
        String scheme = Objects.requireNonNullElse(uri.getScheme(), "file").toLowerCase(Locale.ROOT);
        if (scheme.equals("file")) {
            return new Location(LocalStore.INSTANCE, LocalStore.absolute(uri));
        }
        return in(Registry.serving(uri.toString()), uri);
    }

    private static Location in(Store store, String location) {
        return in(store, store.parse(location));
    }

    private static Location in(Store store, URI uri) {
        // Refuses a URI of the wrong form now, and not in the middle of some message.
        store.name(uri);
        return new Location(store, uri);
    }

    /** What is at another URI of the same store. */
    public Location at(URI other) {
        return new Location(store, other);
    }

    /** A file in or below this folder, by a path that is spelled as in a URI. */
    public Location child(String name) {
        String rest = uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery();
        String folder = uri.toString().replaceFirst("/?([?#].*)?$", "");
        return at(Uris.lenient(folder + "/" + name + rest));
    }

    /** False for a file, and where there is nothing. */
    public boolean isFolder() {
        return stat().filter(Store.Entry::folder).isPresent();
    }

    /** What is here, if anything. */
    public Optional<Store.Entry> stat() {
        return reading(() -> store.stat(uri));
    }

    /** Does something that reads from here, and explains its failure. */
    public <T> T reading(Read<T> read) {
        try {
            return read.get();
        } catch (IOException e) {
            throw failure("read", e);
        }
    }

    /** The last segment of the path. */
    public String fileName() {
        String path = Uris.path(uri);
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Says what could not be done here, such as {@code "read"}, and why. */
    public TransferException failure(String verb, IOException cause) {
        String reason = Objects.requireNonNullElse(cause.getMessage(), cause.toString());
        if (cause instanceof AccessDeniedException) {
            reason = "permission is denied for " + reason;
        } else if (cause instanceof NoSuchFileException) {
            reason += " does not exist";
        } else if (cause instanceof FileAlreadyExistsException) {
            reason += " is a file, where a folder is needed";
        }
        return new TransferException("Cannot " + verb + " " + this + ": " + reason + ".", cause);
    }

    /** The absolute path or the URI, without a password or a query, which may hold a token. */
    @Override
    public String toString() {
        return store.name(uri);
    }
}
