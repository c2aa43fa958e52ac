package dev.featwright.catalog;

import dev.featwright.catalog.internal.Page;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.store.Store;
import dev.featwright.runtime.Pipeline;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** Writes one self-contained HTML page about feature sets. It is immutable, and changes nothing in the database. */
public final class Catalog {

    private final List<Pipeline<?, ?, ?>> pipelines;
    private final String title;
    private final Detail detail;

    private Catalog(List<Pipeline<?, ?, ?>> pipelines, String title, Detail detail) {
        this.pipelines = pipelines;
        this.title = title;
        this.detail = detail;
    }

    /** Describes these sets, in this order. */
    public static Catalog of(Pipeline<?, ?, ?>... pipelines) {
        return of(List.of(pipelines));
    }

    /** The same for a list. */
    public static Catalog of(List<? extends Pipeline<?, ?, ?>> pipelines) {
        return new Catalog(List.copyOf(pipelines), "Feature catalogue", Detail.STATISTICS);
    }

    /** Default: "Feature catalogue". */
    public Catalog title(String text) {
        return new Catalog(pipelines, Objects.requireNonNull(text), detail);
    }

    /** Default: {@link Detail#STATISTICS}. */
    public Catalog detail(Detail level) {
        return new Catalog(pipelines, title, Objects.requireNonNull(level));
    }

    /**
     * Replaces the file in one step, keeping its permissions, and gives a message for each thing that could not be read.
     * The page has the rest.
     *
     * @throws UncheckedIOException if the file cannot be written
     */
    public List<String> writeTo(Path file) {
        Location location = Location.of(file);
        try (Store.Draft draft = location.store().draft(location.uri())) {
            List<String> problems = write(draft.path());
            draft.publish();
            return problems;
        } catch (IOException e) {
            throw new UncheckedIOException("Could not write " + file + ": " + e, e);
        }
    }

    private List<String> write(Path file) throws IOException {
        try (OutputStream out = Files.newOutputStream(file)) {
            return Page.write(out, title, detail, pipelines);
        }
    }
}
