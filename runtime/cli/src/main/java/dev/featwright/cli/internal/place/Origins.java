package dev.featwright.cli.internal.place;

import dev.featwright.cli.internal.OptionalPart;
import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.Spelling;
import dev.featwright.cli.internal.db.Tables;
import dev.featwright.files.internal.select.DeltaFolders;
import dev.featwright.files.internal.select.FileSelection;
import dev.featwright.files.internal.store.Location;
import java.io.File;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * The one place that knows what {@code --from} may name. Where a name could mean two things, it refuses to choose.
 *
 * @param whyNoTable says why the database cannot read a table of this name, or nothing if it can
 */
public record Origins(
        FileOptions options,
        SelectionOptions selection,
        Function<String, Optional<String>> whyNoTable,
        Consumer<String> warnings) {

    private static final Pattern QUERY =
            Pattern.compile("(?is)[\\s\\uFEFF]*((select|with|values|table)[\\s(*\"`]|\\(|--|/\\*).*");
    private static final Pattern MONGODB = Pattern.compile("(?s)mongodb(\\+srv)?://.*");

    public Origin of(String from) {
        if (MONGODB.matcher(from).matches()) {
            options.requireNone();
            OptionalPart.MONGODB.require();
            return new Origin.Outside(MongoCollections.source(from, selection));
        }
        Misplaced.refuse(from);
        File local = new File(from);
        if (local.exists()) {
            if (mayBeATable(from) && whyNoTable.apply(from).isEmpty()) {
                throw Refusal.usage(String.format(
                        "%1$s is both a path and a table. Write ./%1$s for the one, or \"SELECT * FROM %1$s\" for the other.",
                        from));
            }
            return local.isDirectory() ? folder(from) : file(from);
        }
        if (QUERY.matcher(from).matches() && !looksLikeAFileName(from)) {
            return sql(from);
        }
        if (Location.hasScheme(from)) {
            return from.endsWith("/") || options.matching != null || isFolder(from) ? folder(from) : file(from);
        }
        if (!mayBeATable(from)) {
            throw Refusal.failed("There is no file or folder " + from + "." + Misplaced.hint(from));
        }
        whyNoTable.apply(from).ifPresent(why -> {
            throw Refusal.failed("There is no file or folder " + from + ", and it cannot be read as a table: " + why
                    + Misplaced.similarFiles(from));
        });
        return sql(from);
    }

    /** A name with a format's ending is taken for a file, which saves a request. */
    private static boolean isFolder(String location) {
        return Format.of(location).isEmpty() && Location.of(location).isFolder();
    }

    private Origin sql(String text) {
        options.requireNone();
        selection.requireNone();
        return new Origin.Sql(text);
    }

    /** Such as {@code table 1.csv}. */
    private static boolean looksLikeAFileName(String from) {
        return Format.of(from).isPresent() && !from.matches("(?is).*\\bfrom\\b.*");
    }

    private boolean mayBeATable(String from) {
        return Tables.isName(from) && Format.of(from).isEmpty() && options.noneGiven();
    }

    private Origin file(String location) {
        selection.requireNone();
        if (options.matching != null) {
            throw Refusal.usage("--matching selects among the files of a folder, and " + location + " is a file.");
        }
        Format format = Optional.ofNullable(options.format)
                .or(() -> Format.of(location))
                .orElseThrow(() -> withoutFormat(Location.of(location)));
        return new Origin.Outside(format.source(location, Optional.empty(), options));
    }

    private static Refusal withoutFormat(Location file) {
        return file.stat().isEmpty()
                ? Refusal.failed("There is no file or folder " + file + ".")
                : Refusal.usage("The ending of " + file.fileName()
                        + " does not show its format. Give --format csv, json or parquet.");
    }

    private Origin folder(String location) {
        if (DeltaFolders.isTable(Location.of(location))) {
            return delta(location);
        }
        Optional<Format> given = options.formatOfMatches();
        if (given.isPresent()) {
            selection.requireNone();
            return new Origin.Outside(given.get().source(location, Optional.ofNullable(options.matching), options));
        }
        return listed(location);
    }

    /** Finds the format from the endings of the files. */
    private Origin listed(String location) {
        FileSelection all = FileSelection.folder(Location.of(location));
        Set<Format> found = EnumSet.noneOf(Format.class);
        List<String> names = (options.matching == null ? all : all.matching(options.matching))
                .files().stream().map(file -> file.location().fileName()).toList();
        // After the listing, whose refusal of a Delta table's partition says more.
        selection.requireNone();
        names.forEach(name -> Format.of(name).ifPresent(found::add));
        if (options.format == null && found.size() != 1) {
            throw Refusal.usage("The files in " + all.name()
                    + (found.isEmpty() ? " have no ending that shows their format." : " are of several formats.")
                    + " Give --format csv, json or parquet, or select some with --matching.");
        }
        Format format =
                options.format != null ? options.format : found.iterator().next();
        String usual = found.contains(format) ? format.pattern() : ".*";
        List<String> others =
                names.stream().filter(name -> !name.matches(usual)).toList();
        if (options.matching == null && !others.isEmpty()) {
            warnings.accept("Some files in " + all.name() + " are not read, because of their endings."
                    + Spelling.choices("Passed over", others) + " Select the files with --matching.");
        }
        return new Origin.Outside(
                format.source(location, Optional.of(Objects.requireNonNullElse(options.matching, usual)), options));
    }

    private Origin delta(String location) {
        if (!options.noneGiven()) {
            throw Refusal.usage(Location.of(location) + " is a Delta table, whose log says which files to read. "
                    + "Leave out the options for files.");
        }
        OptionalPart.DELTA.require();
        return new Origin.Outside(DeltaTables.source(location, selection));
    }
}
