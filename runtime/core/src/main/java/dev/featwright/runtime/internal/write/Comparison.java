package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.db.Tally;
import dev.featwright.runtime.internal.key.CellOrder;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds out which computed rows replace their stored ones, and writes those. */
abstract class Comparison {

    final Layout layout;
    final Freshness freshness;

    Comparison(Layout layout, Freshness freshness) {
        this.layout = layout;
        this.freshness = freshness;
    }

    /** Upserts rows without a look at the stored ones. Empty, with nothing written, where that cannot be done. */
    Optional<Tally> upsertUnread(Batch rows) throws SQLException {
        return Optional.empty();
    }

    /** What must be read of a stored row. It starts with the head. */
    abstract Template select();

    abstract Schema selected();

    /** Gives the number of rows rewritten. {@code matches} has each row's stored one, or {@link KeyIndex#ABSENT}. */
    abstract int rewrite(Batch rows, int[] matches, Batch stored) throws SQLException;

    /** An older row never replaces a newer one. */
    final boolean mayReplace(Batch rows, int row, Batch stored, int match) {
        int updatedAt = layout.updatedAt;
        return match != KeyIndex.ABSENT
                && (updatedAt == Layout.NONE
                        || CellOrder.compare(rows.vector(updatedAt), row, stored.vector(updatedAt), match) >= 0);
    }

    /** Whether a stored row with this stamp must be rewritten even if its values are the same. */
    final boolean needsStamp(Batch rows, int row, long stamp) {
        if (stamp == freshness.stamp()) {
            return false;
        }
        // Under another stamp, even an accepted one, a NULL may be read as a feature that was never filled.
        return freshness.isStale(stamp)
                || IntStream.range(0, rows.width())
                        .anyMatch(column -> rows.vector(column).isNull(row));
    }
}
