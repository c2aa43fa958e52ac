package dev.featwright.spark.internal.output;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.key.CellOrder;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.merge.Fold;
import dev.featwright.runtime.internal.merge.Total;
import dev.featwright.runtime.internal.merge.UnfitTotal;
import dev.featwright.runtime.internal.row.Layout;
import java.util.List;

/** Merges all the events of a key, where nothing is stored. */
final class FreshTotalsFold implements Fold {

    private final Layout layout;
    private final List<Total> totals;
    private Batch first;
    private int firstRow;

    FreshTotalsFold(Layout layout) {
        this.layout = layout;
        this.totals = Total.of(layout);
        this.first = new Batch(layout.working, 0);
    }

    @Override
    public void open(Batch rows, int row, Batch stored, int match) {
        first = rows;
        firstRow = row;
        totals.forEach(Total::clear);
    }

    @Override
    public void add(Batch rows, int row) {
        Total.addToAll(totals, rows, row, () -> CellOrder.sortable(Keys.at(rows, layout.eventColumns), row));
    }

    @Override
    public void close(Batch out) {
        int row = out.addRow();
        for (int column = 0; column < layout.identity.size(); column++) {
            out.vector(column).copy(row, first.vector(column), firstRow);
        }
        UnfitTotal.naming(layout, first, firstRow, totals, total -> total.write(out, row));
    }
}
