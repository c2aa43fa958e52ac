package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.SortedKeys;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.List;

/** Finds the stored keys that have left the source, by sorting both in Java: a source seldom has an index to join on. */
final class Pruner {

    private Pruner() {}

    /** Rows that are bad or filtered out are still in the source, so their keys stay. Gives the rows deleted. */
    static long prune(Context context, Supply supply, Step.Prune step, Journal journal) throws SQLException {
        Layout layout = context.layout();
        Table table = context.placement().table();
        Session session = context.session();
        int chunkSize = step.everyRow().taking().chunkSize();
        List<Integer> key = Sorter.leading(layout.key.size());
        BatchReader keys = supply.keys(step);
        try (BatchReader inSource = Sorter.sort(keys, layout.key, key, chunkSize)) {
            SortedKeys kept = new SortedKeys(inSource);
            if (kept.isEmpty() && step.refuseEmpty()) {
                throw new Failure(
                        Stage.WRITE,
                        "The source is empty, so prune would delete every row of " + table.name()
                                + ". If that is meant, add allowEmptySource(true).");
            }
            BatchReader identities =
                    Queries.ofTable(session, table, table.sql().get(Template.SELECT_KEYS), table.key(), chunkSize);
            long deleted = 0;
            try (BatchReader stored = Sorter.sort(identities.map(Pruner::complete), table.key(), key, chunkSize)) {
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

    /** Whether {@link #prune} would stop at an empty source. */
    static boolean wouldRefuse(Intake intake, Step.Prune step) {
        if (!step.refuseEmpty()) {
            return false;
        }
        try (BatchReader keys = intake.keys(step)) {
            for (Batch batch = keys.next(); batch != null; batch = keys.next()) {
                if (batch.size() > 0) {
                    return false;
                }
            }
            return true;
        }
    }

    /** Of source rows. */
    static Batch keysOf(Layout layout, Batch rows) {
        return complete(rows.project(layout.key, layout.identityInputs.subList(0, layout.key.size())));
    }

    static Batch complete(Batch keys) {
        return keys.where(Keys.leading(keys, keys.width())::isComplete);
    }
}
