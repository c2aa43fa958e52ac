package dev.featwright.runtime.internal.deliver;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.books.BookSql;
import dev.featwright.runtime.internal.books.Follower;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.db.QueryReader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.LastOfEachKey;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.stored.Lookup;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;

/** What the journal holds for one target. */
final class Changes {

    private static final Schema ENTRIES =
            new Schema(List.of(Column.of("shape", ValueType.LONG), Column.of("changed", ValueType.BYTES)));
    private static final int ENTRIES_AT_A_TIME = 4;

    private Changes() {}

    /**
     * The first columns of the touched keys, in order and each once, or the added rows of a table without a key. Empty if
     * other code noted them otherwise.
     */
    static Optional<BatchReader> since(Context context, Follower follower, int keyColumns, int chunkSize) {
        Layout layout = context.layout();
        Session session = context.session();
        Schema columns = Journal.columns(layout);
        Sorter sorter = new Sorter(columns, Sorter.leading(layout.identity.size()));
        try (BatchReader entries = new QueryReader(
                session,
                context.placement().shelf().sql(BookSql.READ_CHANGES, follower.lastEntry()),
                ENTRIES,
                List.of(Lookup.cells(session, ENTRIES)),
                ENTRIES_AT_A_TIME,
                "the changes of " + context.placement().name())) {
            long shape = Journal.shape(layout);
            for (Batch some = entries.next(); some != null; some = entries.next()) {
                for (int entry = 0; entry < some.size(); entry++) {
                    if (some.vector(0).getLong(entry) != shape) {
                        sorter.close();
                        return Optional.empty();
                    }
                    sorter.add(new BatchFormat(columns)
                            .read(ByteBuffer.wrap((byte[]) some.vector(1).getObject(entry))));
                }
            }
            BatchReader sorted = sorter.sorted(chunkSize);
            return Optional.of(keyColumns == 0 ? sorted : distinct(sorted, columns, Sorter.leading(keyColumns)));
        } catch (RuntimeException e) {
            sorter.close();
            throw e;
        }
    }

    private static BatchReader distinct(BatchReader sorted, Schema columns, List<Integer> key) {
        return LastOfEachKey.of(sorted, key.size()).map(batch -> batch.view(columns.select(key), key));
    }
}
