package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.ChunkReport;
import dev.featwright.runtime.RunListener;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Scope;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.key.KeyLedger;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.Target;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Moves rows from a feed to the table in one transaction. The calling thread reads and computes. With a session of its
 * own the writer works meanwhile on another thread; on the reader's session it starts when the reader has finished, so
 * that the source query never sees this run's writes.
 */
final class Load {

    private final Context context;
    private final StoredTable table;
    private final Step.Store store;
    private final boolean addsFeatures;
    private final List<RunListener> listeners;

    Load(Context context, StoredTable table, Step.Store store, boolean addsFeatures, List<RunListener> listeners) {
        this.context = context;
        this.table = table;
        this.store = store;
        this.addsFeatures = addsFeatures;
        this.listeners = listeners;
    }

    void run(Session session, Feed.Opener feed) throws SQLException, InterruptedException {
        Target target = context.target();
        Recorder recorder = context.recorder();
        try (Scope scope = context.scopes().writing(session, target.sql())) {
            long lackingFeatures = addsFeatures ? Inspector.countRows(session, target) : 0;
            long deleted;
            try (TableWriter writer = new TableWriter(session, target, table, store)) {
                transfer(feed, writer, !session.equals(context.session()));
                long start = System.nanoTime();
                deleted = writer.finish();
                recorder.spent(Stage.WRITE, Duration.ofNanos(System.nanoTime() - start), 0);
            }
            recorder.enter(Stage.COMMIT);
            scope.commit();
            recorder.committed(deleted, lackingFeatures);
        }
    }

    private void transfer(Feed.Opener opener, TableWriter writer, boolean overlapped)
            throws SQLException, InterruptedException {
        Target target = context.target();
        try (KeyLedger ledger = new KeyLedger(target.definition().key().columns())) {
            try (Conveyor conveyor = new Conveyor(target.definition().columns(), writer, this::announce)) {
                if (overlapped) {
                    conveyor.startWriterThread();
                }
                try (Feed feed = opener.open()) {
                    for (Chunk chunk = feed.next(); chunk != null; chunk = feed.next()) {
                        context.recorder().computed(chunk);
                        ledger.add(chunk.rows());
                        conveyor.put(chunk);
                    }
                }
                requireNoRepeat(ledger);
                conveyor.finish();
            } catch (Failure | SQLException e) {
                // A repeated key came before whatever failed, and may be why the database refused a row.
                requireNoRepeat(ledger);
                throw e;
            }
        }
    }

    private static void requireNoRepeat(KeyLedger ledger) {
        Optional<String> key = ledger.firstRepeat();
        if (key.isPresent()) {
            throw new Failure(
                    Stage.WRITE,
                    "The key " + key.get()
                            + " comes twice in one run. Give one row for each key, or add a column to the key.");
        }
    }

    private void announce(ChunkReport chunk) {
        context.recorder().written(chunk);
        for (RunListener listener : listeners) {
            try {
                listener.onChunk(chunk);
            } catch (RuntimeException e) {
                throw new Failure(Stage.WRITE, "A listener threw " + e, e);
            }
        }
    }
}
