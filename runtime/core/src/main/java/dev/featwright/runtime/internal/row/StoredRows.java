package dev.featwright.runtime.internal.row;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.value.UnfitValue;
import dev.featwright.runtime.spi.Computation;
import dev.featwright.runtime.spi.RowWriter;
import java.util.function.IntFunction;

/** Collects rows on their way to the feature table. */
public final class StoredRows {

    private final int keyWidth;
    private final Batch batch;
    private final RowWriter out;
    private int complete;

    public StoredRows(FeatureSetDefinition<?, ?, ?> definition, int capacity) {
        this.keyWidth = definition.key().size();
        this.batch = new Batch(definition.columns(), capacity);
        this.out = new RowWriter(batch, keyWidth);
    }

    /** Adds a row that is named, if it is bad, by as much of its key as was written. */
    public <T> void add(T value, Computation<T> computation) {
        add(
                value,
                computation,
                row -> {
                    int written = Math.min(keyWidth, out.position() + 1);
                    return written == 0 ? "" : Keys.leading(batch, written).describe(row);
                },
                complete);
    }

    /** Adds a row that {@code names} knows as {@code index}. No row may follow a bad one. */
    public <T> void add(T value, Computation<T> computation, IntFunction<String> names, int index) {
        try {
            computation.compute(value, out.addRow());
            complete++;
        } catch (UnfitValue e) {
            throw new BadRow(Stage.COMPUTE, names.apply(index), column() + ": " + e.getMessage(), null);
        } catch (Exception | AssertionError | StackOverflowError | LinkageError e) {
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            throw new BadRow(Stage.COMPUTE, names.apply(index), column() + " threw " + e, e);
        }
    }

    public int size() {
        return complete;
    }

    public int nonFinite() {
        return out.nonFinite();
    }

    /** The complete rows. */
    public Batch batch() {
        return complete == batch.size() ? batch : batch.where(row -> row < complete);
    }

    private String column() {
        String kind = out.position() < keyWidth ? "key column" : "feature";
        return kind + " \"" + batch.schema().column(out.position()).name() + "\"";
    }
}
