package dev.featwright.files;

import dev.featwright.files.internal.cell.ReadOptions;
import dev.featwright.files.internal.csv.CsvFormat;
import dev.featwright.files.internal.csv.CsvSyntax;
import dev.featwright.files.internal.select.FileSelection;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.internal.target.WholeFileTarget;
import dev.featwright.files.internal.text.Syntax;
import dev.featwright.runtime.TransferException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/**
 * CSV files as a source, and as a target. The separator, the header's line, the encoding and gzip are detected.
 *
 * <pre>{@code
 * pipeline.from(Csv.file("orders.csv")).to(Csv.target("features.csv")).run();
 * }</pre>
 */
public final class Csv extends TextSource<Csv> {

    private final CsvSyntax syntax;

    private Csv(FileSelection files, ReadOptions options, CsvSyntax syntax) {
        super(files, options);
        this.syntax = syntax;
    }

    private static Csv of(FileSelection files) {
        return new Csv(files, ReadOptions.NONE, CsvSyntax.DETECTED);
    }

    /** One file, by its path or URI. */
    public static Csv file(String location) {
        return of(FileSelection.file(Location.of(location)));
    }

    /** As {@link #file(String)}. */
    public static Csv file(Path path) {
        return file(path.toUri());
    }

    /** As {@link #file(String)}. */
    public static Csv file(URI location) {
        return of(FileSelection.file(Location.of(location)));
    }

    /** The files directly inside a folder. For those further down, see {@link #matching}. */
    public static Csv folder(String location) {
        return of(FileSelection.folder(Location.of(location)));
    }

    /** As {@link #folder(String)}. */
    public static Csv folder(Path path) {
        return folder(path.toUri());
    }

    /** As {@link #folder(String)}. */
    public static Csv folder(URI location) {
        return of(FileSelection.folder(Location.of(location)));
    }

    /**
     * A file that holds the whole feature table, or with {@link FileTarget#append()} a folder of its changes. A name that
     * ends in {@code .tsv} gets tabs, and one that ends in {@code .gz} is compressed.
     */
    public static FileTarget target(String location) {
        return target(Location.of(location));
    }

    /** As {@link #target(String)}. */
    public static FileTarget target(Path path) {
        return target(path.toUri());
    }

    /** As {@link #target(String)}. */
    public static FileTarget target(URI location) {
        return target(Location.of(location));
    }

    private static FileTarget target(Location location) {
        return new WholeFileTarget(location, CsvFormat.forName(location.fileName()));
    }

    /** What parts the fields, where that is not a comma, a semicolon, a tab or a bar, or the file does not show it. */
    public Csv separator(char separator) {
        if (separator == '"' || separator == '\n' || separator == '\r') {
            throw new TransferException("A quote or a line break cannot separate fields.");
        }
        return new Csv(files, options, new CsvSyntax(List.of(separator), syntax.header()));
    }

    /** The columns of a file without a header, in order. */
    public Csv header(String... names) {
        return new Csv(files, options, new CsvSyntax(syntax.separators(), List.of(names)));
    }

    @Override
    Csv with(FileSelection files, ReadOptions options) {
        return new Csv(files, options, syntax);
    }

    @Override
    Syntax syntax() {
        return syntax;
    }
}
