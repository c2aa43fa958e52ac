package dev.featwright.cli.internal.place;

import dev.featwright.cli.internal.OptionalPart;
import dev.featwright.cli.internal.Refusal;
import dev.featwright.files.Csv;
import dev.featwright.files.FileTarget;
import dev.featwright.files.Json;
import dev.featwright.parquet.Parquet;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.Target;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A kind of data file. */
public enum Format {
    CSV("(csv|tsv)(\\.gz)?"),
    JSON("(json|jsonl|ndjson)(\\.gz)?"),
    PARQUET("parquet");

    private final Pattern names;

    Format(String endings) {
        this.names = Pattern.compile("(?is).*\\." + endings);
    }

    /** By its ending, in any letter case. */
    public static Optional<Format> of(String location) {
        // In an object's key, # is a character like any other.
        String rest = location.matches("(?is)(https?|file):.*") ? "[?#].*" : "\\?.*";
        String path = location.contains("://") ? location.replaceFirst(rest, "") : location;
        return Stream.of(values())
                .filter(format -> format.names.matcher(path).matches())
                .findFirst();
    }

    /** The names of its files, as a folder's pattern. */
    String pattern() {
        return names.pattern();
    }

    /** @param pattern present for a folder */
    Source source(String location, Optional<String> pattern, FileOptions options) {
        options.requireOnlyThoseOf(this);
        return switch (this) {
            case CSV ->
                options.applyTo(pattern.map(Csv.folder(location)::matching).orElseGet(() -> Csv.file(location)));
            case JSON ->
                options.applyTo(pattern.map(Json.folder(location)::matching).orElseGet(() -> Json.file(location)));
            case PARQUET -> {
                OptionalPart.PARQUET.require();
                yield pattern.isPresent() ? Parquet.folder(location).matching(pattern.get()) : Parquet.file(location);
            }
        };
    }

    /** One file, of the format that its ending names. */
    public static Target file(String location) {
        return of(location)
                .orElseThrow(
                        () -> Refusal.usage("--to takes a file that ends in .csv or .parquet, not " + location + "."))
                .target(location);
    }

    /** A folder that gets a file for each delivery. */
    public Target folder(String location) {
        return target(location).append();
    }

    private FileTarget target(String location) {
        return switch (this) {
            case CSV -> Csv.target(location);
            case JSON -> throw Refusal.usage("Tables are written as CSV or Parquet, and not as JSON.");
            case PARQUET -> {
                OptionalPart.PARQUET.require();
                yield Parquet.target(location);
            }
        };
    }
}
