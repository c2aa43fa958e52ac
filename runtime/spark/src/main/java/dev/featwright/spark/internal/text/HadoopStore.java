package dev.featwright.spark.internal.text;

import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.RemoteStore;
import dev.featwright.files.store.Stores;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Reads through the cluster's own file systems, so that its connectors and credentials apply. */
final class HadoopStore extends RemoteStore {

    private final Configuration settings;

    HadoopStore(Configuration settings) {
        this.settings = settings;
    }

    /** A path without a scheme is on the cluster's default file system. */
    Location locate(String location) throws IOException {
        Path path = new Path(location);
        URI uri = path.getFileSystem(settings).makeQualified(path).toUri();
        return isLocal(uri) ? Location.of(uri) : new Location(this, uri);
    }

    /** Makes a source that reads the file from here. */
    @SuppressWarnings("try")
    <S> S serve(URI file, Function<URI, S> source) {
        if (isLocal(file)) {
            return source.apply(file);
        }
        // A registration holds in the whole JVM, where another task may have other settings.
        synchronized (HadoopStore.class) {
            try (Stores.Registration ignored = Stores.register(file.getScheme() + "://", this)) {
                return source.apply(file);
            }
        }
    }

    private static boolean isLocal(URI uri) {
        return "file".equals(uri.getScheme());
    }

    @Override
    public Set<String> schemes() {
        return Set.of();
    }

    @Override
    public Optional<Entry> stat(URI uri) throws IOException {
        try {
            return Optional.of(entry(systemOf(uri).getFileStatus(new Path(uri))));
        } catch (FileNotFoundException e) {
            return Optional.empty();
        }
    }

    @Override
    public List<Entry> list(URI folder) throws IOException {
        try {
            return Stream.of(systemOf(folder).listStatus(new Path(folder)))
                    .map(HadoopStore::entry)
                    .toList();
        } catch (FileNotFoundException e) {
            throw new NoSuchFileException(name(folder));
        }
    }

    @Override
    protected void download(Entry file, java.nio.file.Path into) throws IOException {
        try (InputStream from = systemOf(file.uri()).open(new Path(file.uri()));
                OutputStream to = Files.newOutputStream(into)) {
            if (from.transferTo(to) != file.size()
                    || !stat(file.uri()).map(Entry::stamp).equals(Optional.of(file.stamp()))) {
                throw new IOException("it changed while it was read");
            }
        }
    }

    @Override
    protected void upload(java.nio.file.Path content, URI file) throws IOException {
        throw new IOException("a job only reads its source");
    }

    private FileSystem systemOf(URI uri) throws IOException {
        return FileSystem.get(uri, settings);
    }

    private static Entry entry(FileStatus status) {
        return new Entry(
                status.getPath().toUri(),
                status.isDirectory(),
                status.getLen(),
                status.getLen() + "-" + status.getModificationTime());
    }
}
