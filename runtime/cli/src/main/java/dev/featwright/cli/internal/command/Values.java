package dev.featwright.cli.internal.command;

import dev.featwright.catalog.Detail;
import dev.featwright.cli.internal.Spelling;
import dev.featwright.cli.internal.place.Format;
import dev.featwright.files.DateOrder;
import dev.featwright.files.internal.store.Location;
import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Threads;
import dev.featwright.runtime.Write;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options. */
final class Values {

    private static final Pattern AMOUNT_OF_TIME = Pattern.compile("(\\d{1,9})(ms|s|m|h|d)");
    private static final Map<String, ChronoUnit> UNITS = Map.of(
            "ms",
            ChronoUnit.MILLIS,
            "s",
            ChronoUnit.SECONDS,
            "m",
            ChronoUnit.MINUTES,
            "h",
            ChronoUnit.HOURS,
            "d",
            ChronoUnit.DAYS);

    private static final Map<String, Fetch> FETCHES =
            Map.of("delta", Fetch.DELTA, "all", Fetch.ALL, "after-max-key", Fetch.AFTER_MAX_KEY);

    private Values() {}

    static void register(CommandLine parser) {
        Stream.of(Dialect.class, Ddl.class, Write.class, OnChange.class, OnBadRow.class, Threads.class)
                .forEach(type -> registerConstants(parser, type));
        Stream.of(Format.class, DateOrder.class, Detail.class).forEach(type -> registerConstants(parser, type));
        parser.registerConverter(Path.class, Values::path);
        parser.registerConverter(Duration.class, Values::duration);
        parser.registerConverter(Temporal.class, Values::time);
        parser.registerConverter(Instant.class, Values::instant);
        parser.registerConverter(Partition.class, Partition::parse);
        parser.registerConverter(Fetch.class, Values::fetch);
        parser.registerConverter(Character.class, Values::character);
        parser.registerConverter(Charset.class, Values::charset);
        parser.registerConverter(ZoneId.class, Values::zone);
    }

    /** {@code create-only}, or {@code CREATE_ONLY}. */
    static <T> T constant(Class<T> type, String text) {
        List<String> words = words(type);
        int found = words.indexOf(Spelling.kebab(text.toLowerCase(Locale.ROOT)));
        if (found < 0) {
            throw new TypeConversionException("'" + text + "' is none of " + String.join(", ", words) + ".");
        }
        return type.getEnumConstants()[found];
    }

    /** What can be typed for a type that has few values, and nothing for any other. */
    static List<String> words(Class<?> type) {
        if (type == Fetch.class) {
            return FETCHES.keySet().stream().sorted().toList();
        }
        return Stream.ofNullable(type.getEnumConstants())
                .flatMap(Stream::of)
                .map(value -> Spelling.kebab(value.toString()))
                .toList();
    }

    /** A number where it is spelled as SQL spells one, and otherwise text. Single quotes make any value text. */
    static Object parameter(String text) {
        if (text.matches("-?(0|[1-9]\\d{0,17})")) {
            return Long.valueOf(text);
        }
        return text.matches("-?(0|[1-9]\\d*)\\.\\d+") ? new BigDecimal(text) : text.replaceFirst("(?s)^'(.*)'$", "$1");
    }

    private static <T> void registerConstants(CommandLine parser, Class<T> type) {
        parser.registerConverter(type, text -> constant(type, text));
    }

    /** As a path, {@code s3://lake/x} would be in a local folder named {@code s3:}. */
    static Path path(String text) {
        if (Location.hasScheme(text)) {
            throw new TypeConversionException("'" + text + "' is a URI. Give a path on this machine.");
        }
        return Path.of(text);
    }

    static Duration duration(String text) {
        Matcher amount = AMOUNT_OF_TIME.matcher(text);
        if (!amount.matches()) {
            throw new TypeConversionException("'" + text + "' is no length of time such as 500ms, 30s, 5m, 2h or 7d.");
        }
        return Duration.of(Long.parseLong(amount.group(1)), UNITS.get(amount.group(2)));
    }

    static Temporal time(String text) {
        try {
            return text.length() <= "2024-05-31".length()
                    ? LocalDate.parse(text)
                    : (Temporal) DateTimeFormatter.ISO_DATE_TIME.parseBest(
                            text.replace(' ', 'T'), Instant::from, LocalDateTime::from);
        } catch (DateTimeParseException e) {
            throw new TypeConversionException(
                    "'" + text + "' is no time such as 2024-05-31, 2024-05-31T18:00 or 2024-05-31T18:00Z.");
        }
    }

    private static Instant instant(String text) {
        if (time(text) instanceof Instant instant) {
            return instant;
        }
        throw new TypeConversionException(
                "'" + text + "' has no offset. Write it as 2024-05-31T18:00Z or 2024-05-31T20:00+02:00.");
    }

    private static Fetch fetch(String text) {
        String word = text.toLowerCase(Locale.ROOT).replace('_', '-');
        if (word.startsWith("since-watermark:")) {
            String lookback = word.substring(word.indexOf(':') + 1);
            return lookback.matches("\\d{1,18}")
                    ? Fetch.sinceWatermark(Long.parseLong(lookback))
                    : Fetch.sinceWatermark(duration(lookback));
        }
        return Optional.ofNullable(FETCHES.get(word))
                .orElseThrow(() -> new TypeConversionException(
                        "'" + text + "' is none of delta, all, after-max-key, since-watermark:LOOKBACK."));
    }

    private static Charset charset(String text) {
        try {
            return Charset.forName(text);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException("'" + text + "' is no encoding such as UTF-8 or windows-1252.");
        }
    }

    private static ZoneId zone(String text) {
        try {
            return ZoneId.of(text);
        } catch (DateTimeException e) {
            throw new TypeConversionException("'" + text + "' is no zone such as UTC, Europe/Berlin or +01:00.");
        }
    }

    private static Character character(String text) {
        String one = text.equals("\\t") ? "\t" : text;
        if (one.length() != 1) {
            throw new TypeConversionException("'" + text + "' is not one character.");
        }
        return one.charAt(0);
    }
}
