package dev.featwright.cli.internal.place;

import dev.featwright.cli.internal.Refusal;
import dev.featwright.delta.Comparison;
import dev.featwright.delta.Delta;
import dev.featwright.runtime.Source;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Loaded only when a Delta table is read, as its artifact is optional. */
final class DeltaTables {

    /** A value with spaces needs its quotes, or else the second half of {@code a = x AND b = y} would be text. */
    private static final Pattern FILTER = Pattern.compile(
            "\\s*([^<>=!]*[^<>=!\\s])\\s*(==?|!=|<>|<=?|>=?)\\s*(?:'((?:[^']|'')*)'|([^\\s'\"<>=!]+))\\s*");

    private DeltaTables() {}

    static Source source(String location, SelectionOptions selection) {
        selection.requireNoneOfMongoDb();
        Delta table = Delta.table(location);
        if (selection.partitionZone != null) {
            table = table.partitionZone(selection.partitionZone);
        }
        if (selection.version != null) {
            table = table.version(selection.version);
        }
        if (selection.timestamp instanceof Instant time) {
            table = table.timestamp(time);
        } else if (selection.timestamp != null) {
            throw Refusal.usage("--delta-timestamp takes a time with an offset, as in 2024-05-31T18:00Z.");
        }
        for (String filter : selection.filters) {
            table = where(table, filter);
        }
        return table;
    }

    private static Delta where(Delta table, String filter) {
        Matcher parts = FILTER.matcher(filter);
        if (!parts.matches() || "null".equalsIgnoreCase(parts.group(4))) {
            throw Refusal.usage("--where takes one comparison with a value, as in \"quantity > 0\" or "
                    + "\"city = 'New York'\", not " + filter + ". Repeat it for several.");
        }
        Comparison comparison = switch (parts.group(2)) {
            case "=", "==" -> Comparison.EQ;
            case "<" -> Comparison.LT;
            case "<=" -> Comparison.LE;
            case ">" -> Comparison.GT;
            case ">=" -> Comparison.GE;
            default -> Comparison.NE;
        };
        return table.where(
                parts.group(1),
                comparison,
                parts.group(3) == null ? parts.group(4) : parts.group(3).replace("''", "'"));
    }
}
