package dev.featwright.spark.internal.output;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.merge.Fold;
import dev.featwright.runtime.internal.merge.Folder;
import dev.featwright.runtime.internal.merge.NewestFold;
import dev.featwright.runtime.internal.merge.RepeatedKey;
import dev.featwright.runtime.internal.row.Layout;
import java.util.List;

/** Settles sorted working rows as a first run into an empty table would, without a database. */
final class FreshRows {

    private final Schema working;
    private final List<Integer> sortedBy;
    private final Folder folder;
    private final Batch nothingStored;

    private FreshRows(Layout layout, List<Integer> sortedBy, Fold fold) {
        this.working = layout.working;
        this.sortedBy = sortedBy;
        this.folder = new Folder(fold);
        this.nothingStored = new Batch(layout.stored, 0);
    }

    /** For rows in the order of their identity. It gives one for each: the only one, the newest, or their totals. */
    static FreshRows byKey(Layout layout) {
        List<Integer> identity = Sorter.leading(layout.identity.size());
        Fold fold = layout.merges
                ? new FreshTotalsFold(layout)
                : layout.groups() ? new NewestFold(layout) : new SoleRowFold(identity, RepeatedKey::ofKey);
        return new FreshRows(layout, identity, fold);
    }

    /** For rows in the order of their {@code eventId}. It gives them all, and refuses an event that comes twice. */
    static FreshRows byEvent(Layout layout) {
        return new FreshRows(layout, layout.eventColumns, new SoleRowFold(layout.eventColumns, RepeatedKey::ofEvent));
    }

    List<Integer> sortedBy() {
        return sortedBy;
    }

    /** The rows of the groups that end in this batch, or with it if it is the last. */
    Batch add(Batch rows, boolean isLast) {
        Batch settled = new Batch(working, rows.size());
        folder.add(rows, Keys.at(rows, sortedBy), nothingStored, row -> KeyIndex.ABSENT, settled, nothingStored);
        if (isLast) {
            folder.endKey(settled, nothingStored);
        }
        return settled;
    }
}
