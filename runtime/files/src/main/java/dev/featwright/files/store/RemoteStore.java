package dev.featwright.files.store;

import dev.featwright.files.internal.store.StagedFile;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;

/** A store on a server. Files pass whole through the temporary folder, so no row is read from half a download. */
public abstract class RemoteStore implements Store {

    /** For subclasses. */
    protected RemoteStore() {}

    /** Fills a local file. It fails unless all the content has arrived, and is that of the entry's stamp. */
    protected abstract void download(Entry file, Path into) throws IOException;

    /** Puts a local file in its place, whole or not at all. */
    protected abstract void upload(Path content, URI file) throws IOException;

    @Override
    public final Local local(Entry file) throws IOException {
        StagedFile copy = StagedFile.create();
        try {
            download(file, copy.path());
            return copy;
        } catch (Throwable e) {
            copy.close();
            if (e instanceof Refusal refusal && refusal.isMissing()) {
                throw Refusal.changed();
            }
            throw e;
        }
    }

    @Override
    public final Draft draft(URI file) throws IOException {
        StagedFile staged = StagedFile.create();
        return new Draft() {
            @Override
            public Path path() {
                return staged.path();
            }

            @Override
            public void publish() throws IOException {
                upload(staged.path(), file);
            }

            @Override
            public void close() throws IOException {
                staged.close();
            }
        };
    }
}
