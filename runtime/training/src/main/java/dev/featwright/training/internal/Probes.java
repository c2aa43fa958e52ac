package dev.featwright.training.internal;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Tape;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The key, the time and the number of each spine row, sorted by key and time. They can be read again and again. */
final class Probes implements AutoCloseable {

    static final Column NUMBER = Column.of("_row", ValueType.LONG);

    private static final int BATCH_ROWS = 4096;

    private final List<Integer> columns;
    private final Schema schema;
    private final Sorter sorter;
    private final Tape<Batch> tape;
    private final List<Long> places = new ArrayList<>();
    private boolean sorted;

    Probes(Schema spine, List<Integer> keyAndTime) {
        this.columns = List.copyOf(keyAndTime);
        int keyWidth = columns.size() - 1;
        this.schema = spine.select(columns).followedBy(List.of(NUMBER));
        // No set compares a time of another type, which may have no order.
        ValueType type = schema.column(keyWidth).type();
        this.sorter = new Sorter(schema, Sorter.leading(keyWidth + (type.isDated() || type.isWhole() ? 1 : 0)));
        this.tape = new Tape<>(new BatchFormat(schema));
    }

    void add(Batch spine, long firstNumber) {
        Batch probes = spine.select(schema, columns);
        Vector numbers = probes.vector(columns.size());
        for (int row = 0; row < probes.size(); row++) {
            numbers.setLong(row, firstNumber + row);
        }
        sorter.add(probes);
    }

    /** No row may be added after this. */
    void sort() {
        if (!sorted) {
            sorted = true;
            try (BatchReader rows = sorter.sorted(BATCH_ROWS)) {
                for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                    places.add(tape.append(batch));
                }
            }
        }
    }

    void forEach(Consumer<Batch> probes) {
        places.forEach(place -> probes.accept(tape.read(place)));
    }

    @Override
    public void close() {
        sorter.close();
        tape.close();
    }
}
