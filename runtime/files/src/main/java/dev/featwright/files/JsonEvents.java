package dev.featwright.files;

import dev.featwright.files.internal.cell.DatePattern;
import dev.featwright.files.internal.cell.ReadOptions;
import dev.featwright.files.internal.json.EventRows;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reads single JSON objects as {@link Json} reads the rows of a file. Immutable: each option gives a new reader. */
public final class JsonEvents {

    private final Schema columns;
    private final ReadOptions options;
    private final Set<String> otherKeys;

    private JsonEvents(Schema columns, ReadOptions options, Set<String> otherKeys) {
        this.columns = columns;
        this.options = options;
        this.otherKeys = otherKeys;
    }

    /** Fills these columns, each from the key that matches its source name. */
    public static JsonEvents of(Schema columns) {
        return new JsonEvents(columns, ReadOptions.NONE, Set.of());
    }

    /** As {@link TextSource#dateOrder}. */
    public JsonEvents dateOrder(DateOrder order) {
        return with(options.withDateOrder(Objects.requireNonNull(order)));
    }

    /** As {@link TextSource#datePattern}. */
    public JsonEvents datePattern(String pattern) {
        return with(options.withDatePattern(DatePattern.of(pattern)));
    }

    /** As {@link TextSource#zone}. */
    public JsonEvents zone(ZoneId zone) {
        return with(options.withZone(Objects.requireNonNull(zone)));
    }

    /** As {@link TextSource#decimalMark}. */
    public JsonEvents decimalMark(char mark) {
        return with(options.withDecimalMark(mark));
    }

    /** As {@link TextSource#missing}. */
    public JsonEvents missing(String... markers) {
        return with(options.withMissing(List.of(markers)));
    }

    /**
     * Names keys that are no misspellings, with dots where they are nested. Otherwise an event is bad if it lacks a column,
     * and has an unknown key that is one letter from it.
     */
    public JsonEvents otherKeys(String... keys) {
        return new JsonEvents(columns, options, Set.copyOf(List.of(keys)));
    }

    /** One row for each event, in order. The row of an event that cannot be read has a {@link Batch#fault}. */
    public Batch read(List<byte[]> events) {
        return new EventRows(columns, options, otherKeys).read(events);
    }

    private JsonEvents with(ReadOptions others) {
        return new JsonEvents(columns, others, otherKeys);
    }
}
