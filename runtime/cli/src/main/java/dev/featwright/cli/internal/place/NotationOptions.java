package dev.featwright.cli.internal.place;

import dev.featwright.files.DateOrder;
import dev.featwright.files.JsonEvents;
import dev.featwright.files.TextSource;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How dates, numbers and missing values are spelled, in files as in events. */
public final class NotationOptions {

    @Option(
            names = "--date-order",
            paramLabel = "ORDER",
            description = "What 01/02/03 means: day-first, month-first or year-first.")
    @Nullable
    DateOrder dateOrder;

    @Option(
            names = "--date-pattern",
            paramLabel = "PATTERN",
            description = "How dates are spelled: 'dd.MM.yyyy HH:mm'.")
    @Nullable
    String datePattern;

    @Option(names = "--zone", paramLabel = "ZONE", description = "The zone of times without an offset: Europe/Berlin.")
    @Nullable
    ZoneId zone;

    @Option(names = "--decimal-mark", paramLabel = "CHAR", description = "A point or a comma.")
    @Nullable
    Character decimalMark;

    @Option(
            names = "--missing",
            paramLabel = "TEXT",
            description = "Text that stands for a missing value. May be repeated.")
    List<String> missing = new ArrayList<>();

    public JsonEvents applyTo(JsonEvents events) {
        JsonEvents json = dateOrder == null ? events : events.dateOrder(dateOrder);
        json = datePattern == null ? json : json.datePattern(datePattern);
        json = zone == null ? json : json.zone(zone);
        json = decimalMark == null ? json : json.decimalMark(decimalMark);
        return missing.isEmpty() ? json : json.missing(missing.toArray(String[]::new));
    }

    <S extends TextSource<S>> S applyToFile(S source) {
        S text = dateOrder == null ? source : source.dateOrder(dateOrder);
        text = datePattern == null ? text : text.datePattern(datePattern);
        text = zone == null ? text : text.zone(zone);
        text = decimalMark == null ? text : text.decimalMark(decimalMark);
        return missing.isEmpty() ? text : text.missing(missing.toArray(String[]::new));
    }
}
