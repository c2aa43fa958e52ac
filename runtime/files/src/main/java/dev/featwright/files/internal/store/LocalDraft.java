package dev.featwright.files.internal.store;

import dev.featwright.files.store.Store;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Objects;
import java.util.UUID;

/** A hidden file beside its destination, so that one rename publishes it. */
record LocalDraft(Path path, Path destination) implements Store.Draft {

    static final String PREFIX = ".featwright-";
    private static final Duration ABANDONED = Duration.ofDays(1);

    static LocalDraft of(Path file) throws IOException {
        // Replace what a link points to, and not the link.
        Path destination = Files.exists(file) ? file.toRealPath() : file;
        Path folder = Objects.requireNonNull(destination.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        removeAbandoned(folder);
        LocalDraft draft = new LocalDraft(folder.resolve(PREFIX + UUID.randomUUID() + ".tmp"), destination);
        Files.createFile(draft.path);
        draft.keepPermissions();
        return draft;
    }

    /** A process that was killed leaves its draft behind. */
    static void removeAbandoned(Path folder) throws IOException {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, PREFIX + "*.tmp")) {
            for (Path draft : drafts) {
                if (draft.toFile().lastModified() < System.currentTimeMillis() - ABANDONED.toMillis()) {
                    draft.toFile().delete();
                }
            }
        }
    }

    @Override
    public void publish() throws IOException {
        // Again, as a format's library may have made the file anew.
        keepPermissions();
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.WRITE)) {
            channel.force(true);
        }
        Files.move(path, destination, StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path);
    }

    /** A private file stays private when it is replaced. */
    private void keepPermissions() throws IOException {
        if (Files.exists(destination)
                && path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(path, Files.getPosixFilePermissions(destination));
        }
    }
}
