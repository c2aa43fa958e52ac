package dev.featwright.runtime.internal.training;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.row.Decoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The stored rows that a spine may get, sorted by their key and by the tick from which each was known. */
final class History implements AutoCloseable {

    private static final Column KNOWN = Column.of("_known", ValueType.LONG);

    private final Share share;
    private final Schema schema;
    private final List<Integer> read;
    private final int[] times;
    private final int edited;
    private final Sorter sorter;

    History(Share share) {
        AsOf asOf = share.choice().asOf();
        this.share = share;
        this.schema = share.read().followedBy(List.of(KNOWN));
        this.read = Sorter.leading(share.read().size());
        this.edited = share.positionOf(asOf.edited());
        this.times = IntStream.of(share.positionOf(asOf.dated()), edited)
                .filter(position -> position >= 0)
                .toArray();
        List<Integer> order = new ArrayList<>(Sorter.leading(share.layout().key.size()));
        order.add(read.size());
        this.sorter = new Sorter(schema, order);
    }

    /** The rows may come in any order, and more than once. */
    void add(Batch stored) {
        stored.faults().entrySet().stream().min(Map.Entry.comparingByKey()).ifPresent(first -> {
            Batch.Fault fault = first.getValue();
            throw Decoder.badStoredRow(share.layout(), stored, first.getKey(), fault.column(), fault.reason(), null)
                    .in(share.table().name().toString());
        });
        // A table that was adopted may have rows without a key or a time, of which nothing can be said.
        Keys keys = Keys.leading(stored, share.layout().key.size());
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
        sorter.add(rows);
    }

    /** The columns that were read, and last the tick. */
    BatchReader sorted() {
        return sorter.sorted(Options.chunkRows(Options.cells(schema)));
    }

    @Override
    public void close() {
        sorter.close();
    }
}
