package dev.featwright.files.internal.store;

import dev.featwright.files.store.Store;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicBoolean;

/** A temporary file that only its owner can read, on its way from or to a server. */
public record StagedFile(Path path) implements Store.Local {

    private static final AtomicBoolean FIRST = new AtomicBoolean(true);

    public static StagedFile create() throws IOException {
        if (FIRST.getAndSet(false)) {
            LocalDraft.removeAbandoned(Path.of(System.getProperty("java.io.tmpdir")));
        }
        return new StagedFile(Files.createTempFile(LocalDraft.PREFIX, ".tmp"));
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path);
    }
}
