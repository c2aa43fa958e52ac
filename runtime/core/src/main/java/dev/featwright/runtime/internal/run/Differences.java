package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.key.CellOrder;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Decides which computed rows replace their stored ones, and keeps track of the columns that must be written for it. */
final class Differences {

    private final Layout layout;
    private final Freshness freshness;

    /** It only grows, so that a run needs few forms of its statement. */
    private final BitSet written = new BitSet();

    /** An upsert would give a column that it leaves out its default, or NULL, before it finds the stored row. */
    Differences(Layout layout, Freshness freshness, IntPredicate cannotBeLeftOut) {
        this.layout = layout;
        this.freshness = freshness;
        written.set(0, layout.identity.size());
        written.set(layout.stamp);
        written.set(layout.stored.size() - 1);
        IntStream.range(0, layout.stored.size()).filter(cannotBeLeftOut).forEach(written::set);
    }

    List<Integer> columns() {
        return written.stream().boxed().toList();
    }

    boolean replaces(Batch rows, int row, Batch stored, int storedRow) {
        int updatedAt = layout.updatedAt;
        if (updatedAt != Layout.NONE
                && CellOrder.compare(rows.vector(updatedAt), row, stored.vector(updatedAt), storedRow) < 0) {
            return false;
        }
        boolean differs = false;
        boolean hasNull = false;
        for (int column = layout.identity.size(); column < rows.width(); column++) {
            if (column != layout.stamp && !rows.vector(column).same(row, stored.vector(column), storedRow)) {
                differs = true;
                written.set(column);
            }
            hasNull |= rows.vector(column).isNull(row);
        }
        long stamp = Stamps.of(stored.vector(layout.stamp), storedRow);
        boolean faulty = stored.fault(storedRow) != null;
        // Under another stamp, even an accepted one, a NULL may be read as a feature that was never filled.
        boolean replaces = differs || faulty || freshness.isStale(stamp) || (hasNull && stamp != freshness.stamp());
        // What somebody else wrote may be the same value in another spelling.
        if (replaces && (faulty || stamp == Stamps.UNKNOWN)) {
            written.set(0, rows.width());
        }
        return replaces;
    }
}
