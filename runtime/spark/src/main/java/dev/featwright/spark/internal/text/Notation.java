package dev.featwright.spark.internal.text;

import dev.featwright.files.Csv;
import dev.featwright.files.DateOrder;
import dev.featwright.files.Json;
import dev.featwright.files.TextSource;
import java.io.Serializable;
import java.net.URI;
import java.nio.charset.Charset;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Locale;
import java.util.Map;

/** How files are spelled. Each option has the name of its method in {@link Csv} or {@link Json}, as messages give it. */
record Notation(boolean isCsv, Map<String, String> options) implements Serializable {

    static final String MATCHING = "matching";

    TextSource<?> sourceOf(URI file) {
        TextSource<?> source = isCsv ? Csv.file(file) : Json.file(file);
        for (Map.Entry<String, String> option : options.entrySet()) {
            try {
                source = with(source, option.getKey(), option.getValue());
            } catch (IllegalArgumentException | DateTimeException e) {
                throw new IllegalArgumentException("The option " + option + " cannot be used: " + e.getMessage(), e);
            }
        }
        return source;
    }

    private static TextSource<?> with(TextSource<?> source, String name, String value) {
        if (source instanceof Csv csv && name.equals("separator")) {
            return csv.separator(character(value));
        } else if (source instanceof Csv csv && name.equals("header")) {
            return csv.header(value.split(",", -1));
        } else if (source instanceof Json json && name.equals("rowsAt")) {
            return json.rowsAt(value);
        }
        return switch (name) {
            case MATCHING -> source;
            case "charset" -> source.charset(Charset.forName(value));
            case "dateOrder" -> source.dateOrder(DateOrder.valueOf(value.toUpperCase(Locale.ROOT)));
            case "datePattern" -> source.datePattern(value);
            case "decimalMark" -> source.decimalMark(character(value));
            case "missing" -> source.missing(value.split(",", -1));
            case "zone" -> source.zone(ZoneId.of(value));
            default ->
                throw new IllegalArgumentException(
                        "the options are charset, dateOrder, datePattern, decimalMark, matching, missing, zone, "
                                + (source instanceof Csv ? "header and separator." : "and rowsAt."));
        };
    }

    private static char character(String value) {
        if (value.length() != 1) {
            throw new IllegalArgumentException("it takes one character.");
        }
        return value.charAt(0);
    }
}
