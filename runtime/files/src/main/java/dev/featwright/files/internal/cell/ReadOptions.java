package dev.featwright.files.internal.cell;

import dev.featwright.files.DateOrder;
import dev.featwright.runtime.TransferException;
import java.net.URLEncoder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the user has said about a file's values. Null where nothing was said. */
public record ReadOptions(
        @Nullable DateOrder dateOrder,
        @Nullable DatePattern datePattern,
        @Nullable ZoneId zone,
        @Nullable Character decimalMark,
        @Nullable Charset charset,
        List<String> missing) {

    public static final ReadOptions NONE = new ReadOptions(null, null, null, null, null, List.of());

    public ReadOptions withDateOrder(DateOrder order) {
        return new ReadOptions(order, datePattern, zone, decimalMark, charset, missing);
    }

    public ReadOptions withDatePattern(DatePattern pattern) {
        return new ReadOptions(dateOrder, pattern, zone, decimalMark, charset, missing);
    }

    public ReadOptions withZone(ZoneId local) {
        return new ReadOptions(dateOrder, datePattern, local, decimalMark, charset, missing);
    }

    public ReadOptions withDecimalMark(char mark) {
        if (mark != '.' && mark != ',') {
            throw new TransferException("The decimal mark is a point or a comma, not '" + mark + "'.");
        }
        return new ReadOptions(dateOrder, datePattern, zone, mark, charset, missing);
    }

    public ReadOptions withCharset(Charset encoding) {
        return new ReadOptions(dateOrder, datePattern, zone, decimalMark, encoding, missing);
    }

    public ReadOptions withMissing(List<String> markers) {
        List<String> all = Stream.concat(missing.stream(), markers.stream().map(String::strip))
                .distinct()
                .sorted()
                .toList();
        return new ReadOptions(dateOrder, datePattern, zone, decimalMark, charset, all);
    }

    /** The options that were given, the same in every run. */
    public String spelledOut() {
        return spell("dateOrder", dateOrder)
                + spell("datePattern", datePattern == null ? null : datePattern.text())
                + spell("zone", zone)
                + spell("decimalMark", decimalMark)
                + spell("charset", charset)
                + missing.stream().map(marker -> spell("missing", marker)).collect(Collectors.joining());
    }

    /** An option, with its value escaped so that no two sets of options are spelled alike. */
    public static String spell(String name, @Nullable Object value) {
        return value == null ? "" : " " + name + "=" + URLEncoder.encode(value.toString(), StandardCharsets.UTF_8);
    }
}
