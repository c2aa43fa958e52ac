package dev.featwright.files.internal.store;

import dev.featwright.files.store.Store;
import dev.featwright.runtime.TransferException;
import java.io.IOException;
import java.net.URI;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The machine's own file system. */
enum LocalStore implements Store {
    INSTANCE;

    /** The one spelling of a {@code file:} URI, or of one with no scheme. */
    static URI absolute(URI uri) {
        String host = uri.getAuthority();
        if ((host != null && !host.equals("localhost")) || uri.getQuery() != null || uri.getFragment() != null) {
            throw new TransferException("A file: location has no host, query or fragment. "
                    + "Write it as file:///folder/name, or give a plain path.");
        }
        Path path = uri.getScheme() == null || uri.isOpaque()
                ? Path.of(uri.getSchemeSpecificPart())
                : Path.of(Uris.lenient("file://" + uri.getRawPath()));
        return path.toAbsolutePath().normalize().toUri();
    }

    @Override
    public Set<String> schemes() {
        return Set.of("file");
    }

    @Override
    public String name(URI uri) {
        return Uris.path(uri);
    }

    @Override
    public Optional<Entry> stat(URI uri) throws IOException {
        Path path = Path.of(uri);
        try {
            BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
            if (attributes.isOther()) {
                throw new IOException(path + " is a pipe or a device. Use a regular file");
            }
            return Optional.of(new Entry(
                    uri,
                    attributes.isDirectory(),
                    attributes.size(),
                    LocalVersions.stamp(path),
                    Optional.of(attributes.lastModifiedTime().toInstant())));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        }
    }

    @Override
    public List<Entry> list(URI folder) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(Path.of(folder))) {
            for (Path path : paths) {
                if (Files.isRegularFile(path) || Files.isDirectory(path)) {
                    stat(path.toUri()).ifPresent(entries::add);
                } else if (!Files.exists(path) && !Files.notExists(path, LinkOption.NOFOLLOW_LINKS)) {
                    // A broken link may stand for a file or a folder. Left out, it would pass for one that was deleted.
                    entries.add(new Entry(path.toUri(), false, -1, ""));
                    entries.add(new Entry(path.toUri(), true, -1, ""));
                }
            }
        }
        return entries;
    }

    @Override
    public Optional<String> version(Entry file) throws IOException {
        return Optional.of(LocalVersions.of(Path.of(file.uri())));
    }

    @Override
    public boolean isAt(Entry file, String version) throws IOException {
        return LocalVersions.isAt(Path.of(file.uri()), version);
    }

    @Override
    public Local local(Entry file) {
        return () -> Path.of(file.uri());
    }

    @Override
    public boolean isIntact(Entry file) throws IOException {
        return stat(file.uri()).filter(now -> now.stamp().equals(file.stamp())).isPresent();
    }

    @Override
    public Draft draft(URI file) throws IOException {
        return LocalDraft.of(Path.of(file));
    }
}
