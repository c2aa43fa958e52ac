package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.db.Loader;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** Reads the stored rows, so that no collation hides a change, and writes only the columns in which some differ. */
final class JavaComparison extends Comparison {

    private final Loader loader;

    /** It only grows, so that a run needs few forms of its statement. */
    private final BitSet written = new BitSet();

    /** An upsert gives a column that it leaves out its default, or NULL, before it finds the stored row. */
    JavaComparison(Layout layout, Freshness freshness, Loader loader, IntPredicate cannotBeLeftOut) {
        super(layout, freshness);
        this.loader = loader;
        int last = layout.stored.size() - 1;
        for (int column = 0; column <= last; column++) {
            written.set(
                    column,
                    column < layout.identity.size()
                            || column == layout.stamp
                            || column == last
                            || cannotBeLeftOut.test(column));
        }
    }

    @Override
    Template select() {
        return Template.SELECT;
    }

    @Override
    Schema selected() {
        return layout.stored;
    }

    @Override
    int rewrite(Batch rows, int[] matches, Batch stored) throws SQLException {
        Batch changed = rows.where(
                row -> mayReplace(rows, row, stored, matches[row]) && differs(rows, row, stored, matches[row]));
        if (changed.size() > 0) {
            loader.update(changed, written.stream().boxed().toList());
        }
        return changed.size();
    }

    private boolean differs(Batch rows, int row, Batch stored, int match) {
        long stamp = Stamps.of(stored.vector(layout.stamp), match);
        boolean faulty = stored.fault(match) != null;
        boolean differs = faulty || needsStamp(rows, row, stamp);
        for (int column = layout.identity.size(); column < rows.width(); column++) {
            if (column != layout.stamp && !rows.vector(column).same(row, stored.vector(column), match)) {
                differs = true;
                written.set(column);
            }
        }
        // What somebody else wrote may be the same value in another spelling.
        if (faulty || (differs && stamp == Stamps.UNKNOWN)) {
            written.set(0, rows.width());
        }
        return differs;
    }
}
