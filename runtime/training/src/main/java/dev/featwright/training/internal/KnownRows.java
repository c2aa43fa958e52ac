package dev.featwright.training.internal;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.Layout;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Gives each stored row the tick from which it was known, by the rules of {@link AsOf}. */
public final class KnownRows {
    private static final Column KNOWN = Column.of("_known", ValueType.LONG);

    private final Layout layout;
    private final String place;
    private final Schema schema;
    private final List<Integer> read;
    private final int[] times;
    private final int edited;

    /**
     * @param read the set's key and times, and then some features
     * @param place where the rows are, for a message
     */
    public KnownRows(Choice choice, Schema read, String place) {
        this.layout = choice.join().set().layout();
        this.place = place;
        this.schema = read.followedBy(List.of(KNOWN));
        this.read = Sorter.leading(read.size());
        this.edited = positionOf(choice.asOf().edited(), read);
        this.times = IntStream.of(positionOf(choice.asOf().dated(), read), edited)
                .filter(position -> position >= 0)
                .toArray();
    }

    /** Where a time is among the columns that are read, or -1. */
    public static int positionOf(Optional<Column> time, Schema read) {
        return time.map(column -> read.names().indexOf(column.name())).orElse(-1);
    }

    /** The columns that were read, and last the tick. */
    public Schema schema() {
        return schema;
    }

    public Batch of(Batch stored) {
        stored.faults().entrySet().stream().min(Map.Entry.comparingByKey()).ifPresent(first -> {
            Batch.Fault fault = first.getValue();
            throw Decoder.badStoredRow(layout, stored, first.getKey(), fault.column(), fault.reason(), null)
                    .in(place);
        });
        // A table that was adopted may have rows without a key or a time, of which nothing can be said.
        Keys keys = Keys.leading(stored, layout.key.size());
        Keys moments = Keys.at(stored, IntStream.of(times).boxed().toList());
        Batch rows = stored.where(row -> keys.isComplete(row) && moments.isComplete(row))
                .select(schema, read);
        Vector known = rows.vector(read.size());
        for (int row = 0; row < rows.size(); row++) {
            long tick = Long.MIN_VALUE;
            for (int column : times) {
                Vector time = rows.vector(column);
                long value = time.getLong(row);
                tick = Math.max(
                        tick, column == edited ? AsOf.knownFrom(time.type(), value) : AsOf.ticks(time.type(), value));
            }
            known.setLong(row, tick);
        }
        return rows;
    }
}
