package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.deliver.Journal;
import dev.featwright.runtime.internal.fetch.Supply;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.SortedKeys;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.stored.StoredBatches;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.List;

/** Finds the stored keys that have left the source, by sorting both in Java: a source seldom has an index to join on. */
public final class Pruner {

    private Pruner() {}

    /** Rows that are bad or filtered out are still in the source, so their keys stay. Gives the rows deleted. */
    public static long prune(Context context, Supply supply, Step.Prune step, Journal journal) throws SQLException {
        Layout layout = context.layout();
        Table table = context.placement().table();
        Session session = context.session();
        int chunkSize = step.chunkSize();
        List<Integer> key = Sorter.leading(layout.key.size());
        BatchReader keys = supply.keys();
        try (BatchReader inSource = Sorter.sort(keys, layout.key, key, chunkSize)) {
            SortedKeys kept = new SortedKeys(inSource);
            if (kept.isEmpty() && step.refuseEmpty()) {
                throw new Failure(
                        Stage.WRITE,
                        "The source is empty, so prune would delete every row of " + table.name()
                                + ". If that is meant, add allowEmptySource(true).");
            }
            BatchReader identities =
                    StoredBatches.query(session, table, table.sql().get(Template.SELECT_KEYS), table.key(), chunkSize);
            long deleted = 0;
            try (BatchReader stored = Sorter.sort(identities.map(Supply::complete), table.key(), key, chunkSize)) {
                for (Batch batch = stored.next(); batch != null; batch = stored.next()) {
                    Keys storedKeys = Keys.leading(batch, key.size());
                    Batch gone = batch.where(row -> !kept.holds(storedKeys, row));
                    journal.add(gone);
                    deleted += Deletes.each(session, table, Template.DELETE, Keys.leading(gone, gone.width()));
                }
            }
            if (deleted > 0) {
                TakenEvents.forgetDeletedKeys(session, context.placement());
            }
            return deleted;
        }
    }
}
