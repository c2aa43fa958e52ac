package dev.featwright.runtime.internal.stored;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.FactTables;
import dev.featwright.runtime.internal.plan.Part;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.row.Layout;
import java.sql.SQLException;
import java.util.stream.IntStream;

/** Puts together the rows of a fact set that is split over several tables. */
public final class SplitRows {

    private SplitRows() {}

    public static boolean isSplit(Placement placement) {
        return placement.facts().filter(tables -> tables.features().size() > 1).isPresent();
    }

    /**
     * The whole rows for some of the set's own table, less those that have gone since. A run may commit between two of
     * the queries, so they are repeated until the entities' digests are the same after them as before.
     */
    public static Batch complete(Context context, Batch own) throws SQLException {
        FactTables tables = context.placement().facts().orElseThrow();
        Keys entities = Keys.leading(own, context.layout().key.size());
        long before = version(context.session(), tables, entities);
        while (true) {
            Batch whole = read(
                    context, tables, Keys.leading(own, context.layout().identity.size()));
            long after = version(context.session(), tables, entities);
            if (after == before) {
                return whole;
            }
            before = after;
        }
    }

    /** The same for rows that hold no connection. */
    static BatchReader complete(Context context, BatchReader own) {
        return own.map(rows -> {
            try {
                return complete(context, rows);
            } catch (SQLException e) {
                throw Failure.of(Stage.FETCH, "read " + context.placement().name(), e);
            }
        });
    }

    private static long version(Session session, FactTables tables, Keys entities) throws SQLException {
        Keys distinct = entities.where(entities::isFirstOfKey);
        Batch digests =
                Lookup.rows(session, tables.entities().table(), distinct).rows();
        return Keys.leading(digests, digests.width()).digest(0, digests.size());
    }

    private static Batch read(Context context, FactTables tables, Keys wanted) throws SQLException {
        Layout layout = context.layout();
        Batch whole = new Batch(layout.stored, wanted.size());
        Keys keys = wanted;
        for (Part part : tables.features()) {
            Lookup found = Lookup.rows(context.session(), part.table(), keys);
            boolean isOwn = part.table().equals(context.placement().table());
            if (isOwn) {
                keys = wanted.where(row -> found.index().find(wanted, row) != KeyIndex.ABSENT);
                IntStream.range(0, keys.size()).forEach(row -> whole.addRow());
            }
            int[] matches = found.matches(keys);
            for (int row = 0; row < matches.length; row++) {
                if (matches[row] != KeyIndex.ABSENT) {
                    copy(part, found.rows(), matches[row], whole, row, isOwn);
                } else {
                    whole.reject(
                            row,
                            new Batch.Fault(
                                    part.columns().get(layout.head.size()),
                                    part.table().name() + " lacks this row. A run with Fetch.ALL fills it"));
                }
            }
        }
        return whole;
    }

    /** The key and the stamp are those of the set's own table. */
    private static void copy(Part part, Batch from, int fromRow, Batch to, int row, boolean isOwn) {
        int end = isOwn ? from.width() : part.layout().stamp;
        for (int column = isOwn ? 0 : part.layout().head.size(); column < end; column++) {
            to.vector(part.columns().get(column)).copy(row, from.vector(column), fromRow);
        }
        Batch.Fault fault = from.fault(fromRow);
        if (fault != null) {
            to.reject(row, new Batch.Fault(part.columns().get(fault.column()), fault.reason()));
        }
    }
}
