package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.row.Layout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Settles sorted working rows as a first run into an empty table would, without a database. */
public final class FreshRows {

    private final Schema working;
    private final List<Integer> sortedBy;
    private final Fold fold;
    private final Batch nothingStored;
    private @Nullable Keys openKeys;
    private int openRow;

    private FreshRows(Layout layout, List<Integer> sortedBy, Fold fold) {
        this.working = layout.working;
        this.sortedBy = sortedBy;
        this.fold = fold;
        this.nothingStored = new Batch(layout.stored, 0);
    }

    /** For rows in the order of their identity. It gives one for each: the only one, the newest, or their totals. */
    public static FreshRows byKey(Layout layout) {
        List<Integer> identity = Sorter.leading(layout.identity.size());
        Fold fold = layout.merges
                ? new FreshTotalsFold(layout)
                : layout.groups() ? new NewestFold(layout) : new SoleRowFold(identity, RepeatedKey::ofKey);
        return new FreshRows(layout, identity, fold);
    }

    /** For rows in the order of their {@code eventId}. It gives them all, and refuses an event that comes twice. */
    public static FreshRows byEvent(Layout layout) {
        return new FreshRows(layout, layout.eventColumns, new SoleRowFold(layout.eventColumns, RepeatedKey::ofEvent));
    }

    public List<Integer> sortedBy() {
        return sortedBy;
    }

    /** The rows of the groups that end in this batch, or with it if it is the last. */
    public Batch add(Batch rows, boolean isLast) {
        Batch settled = new Batch(working, rows.size());
        Keys keys = Keys.at(rows, sortedBy);
        for (int row = 0; row < rows.size(); row++) {
            if (openKeys == null || !keys.same(row, openKeys, openRow)) {
                close(settled);
                openKeys = keys;
                openRow = row;
                fold.open(rows, row, nothingStored, KeyIndex.ABSENT);
            }
            fold.add(rows, row);
        }
        if (isLast) {
            close(settled);
        }
        return settled;
    }

    private void close(Batch settled) {
        if (openKeys != null) {
            fold.close(settled);
            openKeys = null;
        }
    }
}
