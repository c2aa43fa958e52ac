package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.db.GuardedUpsert;
import dev.featwright.runtime.internal.db.Loader;
import dev.featwright.runtime.internal.db.Tally;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Reads at most the stored rows' stamps, and leaves the values to an upsert that skips those that are the same. */
final class SqlComparison extends Comparison {

    private final Loader loader;
    private final GuardedUpsert guarded;

    SqlComparison(Layout layout, Freshness freshness, Loader loader, GuardedUpsert guarded) {
        super(layout, freshness);
        this.loader = loader;
        this.guarded = guarded;
    }

    /** Java alone can tell which time is newer, and which row of other logic needs a new stamp for its NULLs. */
    @Override
    Optional<Tally> upsertUnread(Batch rows) throws SQLException {
        return layout.updatedAt == Layout.NONE && freshness.acceptsNoOther() ? guarded.upsert(rows) : Optional.empty();
    }

    @Override
    Template select() {
        return Template.SELECT_STAMPS;
    }

    @Override
    Schema selected() {
        return layout.stamps;
    }

    @Override
    int rewrite(Batch rows, int[] matches, Batch stored) throws SQLException {
        Vector stamps = stored.vector(layout.head.size());
        IntPredicate mayReplace = row -> mayReplace(rows, row, stored, matches[row]);
        IntPredicate needsStamp = row -> needsStamp(rows, row, Stamps.of(stamps, matches[row]));
        Batch certain = rows.where(row -> mayReplace.test(row) && needsStamp.test(row));
        if (certain.size() > 0) {
            loader.update(certain, IntStream.range(0, rows.width()).boxed().toList());
        }
        return certain.size() + guarded.update(rows.where(row -> mayReplace.test(row) && !needsStamp.test(row)));
    }
}
