package dev.featwright.runtime.internal.merge;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.key.CellOrder;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.value.Literals;

/** Keeps the row with the greatest {@code updatedAt}. */
public final class NewestFold implements Fold {

    private final Layout layout;
    private Batch newest;
    private int newestRow = KeyIndex.ABSENT;
    private boolean tied;

    public NewestFold(Layout layout) {
        this.layout = layout;
        this.newest = new Batch(layout.working, 0);
    }

    @Override
    public void open(Batch rows, int row, Batch stored, int match) {
        newestRow = KeyIndex.ABSENT;
    }

    @Override
    public void add(Batch rows, int row) {
        int order = newestRow == KeyIndex.ABSENT
                ? 1
                : CellOrder.compare(rows.vector(layout.updatedAt), row, newest.vector(layout.updatedAt), newestRow);
        if (order >= 0) {
            tied = order == 0;
            newest = rows;
            newestRow = row;
        }
    }

    @Override
    public void close(Batch out) {
        if (tied) {
            Vector times = newest.vector(layout.updatedAt);
            throw new RepeatedKey(
                    "key",
                    Keys.leading(newest, layout.identity.size()).describe(newestRow),
                    " with " + times.column().name() + " = " + Literals.of(times, newestRow)
                            + ", so neither row is the newer.");
        }
        out.addRow(newest, newestRow);
    }
}
