package dev.featwright.files;

import dev.featwright.files.internal.cell.DatePattern;
import dev.featwright.files.internal.cell.ReadOptions;
import dev.featwright.files.internal.json.EventRows;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import java.time.ZoneId;
import java.util.List;
import java.util.Objects;

/** Reads single JSON objects as {@link Json} reads the rows of a file. Immutable: each option gives a new reader. */
public final class JsonEvents {

    private final Schema columns;
    private final ReadOptions options;

    private JsonEvents(Schema columns, ReadOptions options) {
        this.columns = columns;
        this.options = options;
    }

    public static JsonEvents of(Schema columns) {
        return new JsonEvents(columns, ReadOptions.NONE);
    }

    /** As {@link TextSource#dateOrder}. */
    public JsonEvents dateOrder(DateOrder order) {
        return new JsonEvents(columns, options.withDateOrder(Objects.requireNonNull(order)));
    }

    /** As {@link TextSource#datePattern}. */
    public JsonEvents datePattern(String pattern) {
        return new JsonEvents(columns, options.withDatePattern(DatePattern.of(pattern)));
    }

    /** As {@link TextSource#zone}. */
    public JsonEvents zone(ZoneId zone) {
        return new JsonEvents(columns, options.withZone(Objects.requireNonNull(zone)));
    }

    /** As {@link TextSource#decimalMark}. */
    public JsonEvents decimalMark(char mark) {
        return new JsonEvents(columns, options.withDecimalMark(mark));
    }

    /** As {@link TextSource#missing}. */
    public JsonEvents missing(String... markers) {
        return new JsonEvents(columns, options.withMissing(List.of(markers)));
    }

    /** One row for each event, in order. The row of an event that cannot be read has a {@link Batch#fault}. */
    public Batch read(List<byte[]> events) {
        return new EventRows(columns, options).read(events);
    }
}
