package dev.featwright.cli.internal.place;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.cli.internal.Spelling;
import dev.featwright.files.Csv;
import dev.featwright.files.Json;
import dev.featwright.files.TextSource;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Option;

/** How to read files. Each flag is named after the readers' option, so that their messages lead to it. */
public final class FileOptions {

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "csv, json or parquet, where the ending does not show it.")
    @Nullable
    Format format;

    @Option(
            names = "--matching",
            paramLabel = "PATTERN",
            description = "A folder's files, with a regular expression for each segment: '2024/.*/.*\\.csv'.")
    @Nullable
    String matching;

    @Option(names = "--charset", paramLabel = "NAME", description = "The text's encoding. Default: detected.")
    @Nullable
    Charset charset;

    @Option(
            names = "--separator",
            paramLabel = "CHAR",
            description = "CSV: what parts the fields; \\t is a tab. Default: detected.")
    @Nullable
    Character separator;

    @Option(
            names = "--header",
            paramLabel = "NAME",
            split = ",",
            description = "CSV: the columns of a file without a header.")
    List<String> header = new ArrayList<>();

    @Option(names = "--rows-at", paramLabel = "PATH", description = "JSON: where the array of rows is: data.items.")
    @Nullable
    String rowsAt;

    @ArgGroup(validate = false, exclusive = false)
    NotationOptions notation = new NotationOptions();

    public boolean noneGiven() {
        return format == null && matching == null && unfit(Format.PARQUET).isEmpty();
    }

    /** An option that did nothing would let the user believe that it had. */
    public void requireNone() {
        if (!noneGiven()) {
            throw Refusal.usage("Options for reading files were given, and no file or folder is read.");
        }
    }

    /** Present if the options say both which files to read and how, so that nothing needs to be listed for that. */
    Optional<Format> formatOfMatches() {
        if (matching == null) {
            return Optional.empty();
        } else if (format != null) {
            return Optional.of(format);
        }
        return matching.contains("|") ? Optional.empty() : Format.of(matching.replace("\\.", "."));
    }

    void requireOnlyThoseOf(Format read) {
        unfit(read).ifPresent(flag -> {
            throw Refusal.usage(flag + " does not apply to " + Spelling.kebab(read.name()) + " files.");
        });
    }

    Csv applyTo(Csv source) {
        Csv csv = common(source);
        csv = separator == null ? csv : csv.separator(separator);
        return header.isEmpty() ? csv : csv.header(header.toArray(String[]::new));
    }

    Json applyTo(Json source) {
        Json json = common(source);
        return rowsAt == null ? json : json.rowsAt(rowsAt);
    }

    private <S extends TextSource<S>> S common(S source) {
        return notation.applyToFile(charset == null ? source : source.charset(charset));
    }

    private Optional<String> unfit(Format read) {
        boolean typed = read == Format.PARQUET;
        return Stream.of(
                        Map.entry("--date-order", typed && notation.dateOrder != null),
                        Map.entry("--date-pattern", typed && notation.datePattern != null),
                        Map.entry("--zone", typed && notation.zone != null),
                        Map.entry("--decimal-mark", typed && notation.decimalMark != null),
                        Map.entry("--missing", typed && !notation.missing.isEmpty()),
                        Map.entry("--charset", typed && charset != null),
                        Map.entry("--separator", read != Format.CSV && separator != null),
                        Map.entry("--header", read != Format.CSV && !header.isEmpty()),
                        Map.entry("--rows-at", read != Format.JSON && rowsAt != null))
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .findFirst();
    }
}
