package dev.featwright.files;

import dev.featwright.files.internal.cell.ReadOptions;
import dev.featwright.files.internal.json.JsonSyntax;
import dev.featwright.files.internal.select.FileSelection;
import dev.featwright.files.internal.store.Location;
import dev.featwright.files.internal.text.Syntax;
import java.net.URI;
import java.nio.file.Path;
import java.util.Objects;

/**
 * JSON files as a source: an object on each line, an array of objects, or objects over several lines. A nested value has
 * a dotted name, such as {@code customer.id}. The encoding and gzip are detected.
 *
 * <pre>{@code
 * pipeline.from(Json.file("orders.jsonl")).run();
 * }</pre>
 */
public final class Json extends TextSource<Json> {

    private final JsonSyntax syntax;

    private Json(FileSelection files, ReadOptions options, JsonSyntax syntax) {
        super(files, options);
        this.syntax = syntax;
    }

    private static Json of(FileSelection files) {
        return new Json(files, ReadOptions.NONE, new JsonSyntax(null));
    }

    /** One file, by its path or URI. */
    public static Json file(String location) {
        return of(FileSelection.file(Location.of(location)));
    }

    /** As {@link #file(String)}. */
    public static Json file(Path path) {
        return file(path.toUri());
    }

    /** As {@link #file(String)}. */
    public static Json file(URI location) {
        return of(FileSelection.file(Location.of(location)));
    }

    /** The files directly inside a folder. For those further down, see {@link #matching}. */
    public static Json folder(String location) {
        return of(FileSelection.folder(Location.of(location)));
    }

    /** As {@link #folder(String)}. */
    public static Json folder(Path path) {
        return folder(path.toUri());
    }

    /** As {@link #folder(String)}. */
    public static Json folder(URI location) {
        return of(FileSelection.folder(Location.of(location)));
    }

    /** Where the rows are in each document, such as {@code data.items}. An empty path is the document itself. */
    public Json rowsAt(String path) {
        return new Json(files, options, new JsonSyntax(Objects.requireNonNull(path)));
    }

    @Override
    Json with(FileSelection files, ReadOptions options) {
        return new Json(files, options, syntax);
    }

    @Override
    Syntax syntax() {
        return syntax;
    }
}
