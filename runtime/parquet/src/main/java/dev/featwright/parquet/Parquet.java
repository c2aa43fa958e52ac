package dev.featwright.parquet;

import dev.featwright.files.FileTarget;
import dev.featwright.files.internal.select.FileSelection;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.internal.target.WholeFileTarget;
import dev.featwright.parquet.internal.read.Description;
import dev.featwright.parquet.internal.read.ParquetRows;
import dev.featwright.parquet.internal.write.ParquetFormat;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.data.Schema;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/**
 * Parquet files as a source, and as a target. Immutable.
 *
 * <pre>{@code
 * pipeline.from(Parquet.file("orders.parquet")).to(Parquet.target("features.parquet")).run();
 * }</pre>
 */
public final class Parquet implements Source {

    private final FileSelection files;

    private Parquet(FileSelection files) {
        this.files = files;
    }

    /** One file, by its path or URI. */
    public static Parquet file(String location) {
        return new Parquet(FileSelection.file(Location.of(location)));
    }

    /** As {@link #file(String)}. */
    public static Parquet file(Path path) {
        return file(path.toUri());
    }

    /** As {@link #file(String)}. */
    public static Parquet file(URI location) {
        return new Parquet(FileSelection.file(Location.of(location)));
    }

    /** The files directly inside a folder. For those further down, see {@link #matching}. */
    public static Parquet folder(String location) {
        return new Parquet(FileSelection.folder(Location.of(location)));
    }

    /** As {@link #folder(String)}. */
    public static Parquet folder(Path path) {
        return folder(path.toUri());
    }

    /** As {@link #folder(String)}. */
    public static Parquet folder(URI location) {
        return new Parquet(FileSelection.folder(Location.of(location)));
    }

    /** A file that holds the whole feature table, or with {@link FileTarget#append()} a folder of its changes. */
    public static FileTarget target(String location) {
        return new WholeFileTarget(Location.of(location), new ParquetFormat());
    }

    /** As {@link #target(String)}. */
    public static FileTarget target(Path path) {
        return target(path.toUri());
    }

    /** As {@link #target(String)}. */
    public static FileTarget target(URI location) {
        return new WholeFileTarget(Location.of(location), new ParquetFormat());
    }

    /**
     * The files whose path below the folder matches, with one regular expression for each segment. A segment such as
     * {@code year=2024} is a column of the rows below it.
     */
    public Parquet matching(String pattern) {
        return new Parquet(files.matching(pattern));
    }

    @Override
    public String name() {
        return files.name();
    }

    @Override
    public boolean leavesOut(String part) {
        return files.leavesOut(part);
    }

    @Override
    public boolean isThreadBound() {
        return false;
    }

    @Override
    public List<Part> parts() {
        return files.parts("parquet", ParquetRows::open);
    }

    /** The columns that every file has, with the types that the files declare. It reads only their footers. */
    @Override
    public Schema describe() {
        return Description.of(files.files());
    }

    @Override
    public String toString() {
        return name();
    }
}
