package dev.featwright.runtime.internal.row;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.value.Conversions;
import dev.featwright.runtime.internal.value.Literals;
import dev.featwright.runtime.internal.value.UnfitValue;
import dev.featwright.runtime.spi.Computation;
import dev.featwright.runtime.spi.RowWriter;
import org.jspecify.annotations.Nullable;

/** Collects working rows. A bad row leaves nothing behind. */
public final class StoredRows {

    private final Layout layout;
    private final long stamp;
    private final Batch batch;
    private final RowWriter out;
    private int nonFiniteElsewhere;

    public StoredRows(Layout layout, long stamp, int capacity) {
        this.layout = layout;
        this.stamp = stamp;
        this.batch = new Batch(layout.working, capacity);
        this.out = new RowWriter(batch, layout.head.size());
    }

    /** Adds a row that has no source row. If it is bad, it is named by as much of its key as was written. */
    public <T> void add(T value, Computation<T> computation) {
        try {
            compute(value, computation);
        } catch (Fault e) {
            int written = Math.min(layout.identity.size(), out.position() + 1);
            throw e.of(written == 0 ? "" : Keys.leading(batch, written).describe(batch.size() - 1));
        }
    }

    /** Adds the row that was made from a source row. */
    public <T> void add(T value, Computation<T> computation, Batch source, int sourceRow) {
        try {
            compute(value, computation);
            requireSameHead(source, sourceRow);
            copyEventId(source, sourceRow);
        } catch (Fault e) {
            batch.removeLastRow();
            throw e.of(Decoder.identify(layout, source, sourceRow));
        }
    }

    /** Adds a row without features, which stands for a bad source row. One that cannot be identified adds nothing. */
    public void addPlaceholder(Batch source, int sourceRow) {
        if (!Keys.at(source, layout.headInputs).isComplete(sourceRow)
                || !Keys.at(source, layout.eventInputs).isComplete(sourceRow)) {
            return;
        }
        int row = batch.addRow();
        for (int column = 0; column < layout.head.size(); column++) {
            batch.vector(column).copy(row, source.vector(layout.headInputs.get(column)), sourceRow);
        }
        for (int part = 0; part < layout.eventId.size(); part++) {
            batch.vector(layout.eventColumns.get(part))
                    .copy(row, source.vector(layout.eventInputs.get(part)), sourceRow);
        }
        batch.vector(layout.stamp).setLong(row, Stamps.REJECTED);
    }

    /** Counts the NaN and infinite values of a row that was computed into other rows than these. */
    public void countNonFinite(int values) {
        nonFiniteElsewhere += values;
    }

    public int nonFinite() {
        return out.nonFinite() + nonFiniteElsewhere;
    }

    public Batch batch() {
        return batch;
    }

    private <T> void compute(T value, Computation<T> computation) throws Fault {
        try {
            computation.compute(value, out.addRow());
            batch.vector(layout.stamp).setLong(batch.size() - 1, stamp);
        } catch (UnfitValue e) {
            throw new Fault(column(out.position()) + ": " + e.getMessage(), null);
        } catch (Exception | AssertionError | StackOverflowError | LinkageError e) {
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            throw new Fault(column(out.position()) + " threw " + e, e);
        }
    }

    /** Deltas and pruning compare these columns of the source with the stored ones, so the record must not change them. */
    private void requireSameHead(Batch source, int sourceRow) throws Fault {
        int row = batch.size() - 1;
        for (int column = 0; column < layout.head.size(); column++) {
            if (!batch.vector(column).same(row, source.vector(layout.headInputs.get(column)), sourceRow)) {
                throw new Fault(
                        column(column) + ": the record changed it to " + Literals.of(batch.vector(column), row)
                                + ". It is stored as the source has it, so make this change in the query",
                        null);
            }
        }
    }

    private void copyEventId(Batch source, int sourceRow) throws Fault {
        for (int part = 0; part < layout.eventId.size(); part++) {
            Vector from = source.vector(layout.eventInputs.get(part));
            Vector to = batch.vector(layout.eventColumns.get(part));
            try {
                Conversions.requireStorable(from, sourceRow, to.column());
            } catch (UnfitValue e) {
                throw new Fault("eventId column \"" + to.column().name() + "\": " + e.getMessage(), null);
            }
            to.copy(batch.size() - 1, from, sourceRow);
        }
    }

    private String column(int index) {
        String kind = index < layout.key.size() ? "key column" : index < layout.head.size() ? "column" : "feature";
        return kind + " \"" + batch.schema().column(index).name() + "\"";
    }

    /** What is wrong with a row that has not been named yet. */
    private static final class Fault extends Exception {
        private static final long serialVersionUID = 1L;

        Fault(String reason, @Nullable Throwable cause) {
            super(reason, cause, false, false);
        }

        BadRow of(String key) {
            return new BadRow(Stage.COMPUTE, key, String.valueOf(getMessage()), getCause());
        }
    }
}
