package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.books.BookKeeper;
import dev.featwright.runtime.internal.books.Books;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.books.Standing;
import dev.featwright.runtime.internal.books.TakenPart;
import dev.featwright.runtime.internal.books.TakenParts;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.call.Recorder;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.deliver.Deliveries;
import dev.featwright.runtime.internal.deliver.Journal;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.inspect.Turn;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.LogicPlanner;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.plan.TableFit;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.stored.Lookup;
import dev.featwright.runtime.internal.stored.StoredBatches;
import dev.featwright.runtime.internal.stored.TableRows;
import dev.featwright.runtime.spi.Template;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;

/** Deletes stored rows by key. */
public final class Deletes {

    private Deletes() {}

    /** With {@code eventTime}, every row of the key goes. Its events are forgotten, so a run takes them again. */
    public static <K> boolean one(Job<?, ?, K> job, K key) {
        Batch wanted = TableRows.encode(job.definition(), List.of(key));
        Recorder recorder = new Recorder(job.options().table());
        Context.write(job, recorder, unlocated -> {
            Session session = unlocated.session();
            Home home = Inspector.home(session, unlocated.placement());
            Context context = unlocated.locatedAt(home);
            Placement placement = context.placement();
            if (!Shelf.existsIn(home)) {
                throw Inspector.notRunYet(placement.table(), null);
            }
            try (Turn turn = new Turn(context, session, job.options().lockTimeout())) {
                TableState state = Inspector.state(session, placement, home);
                requireWritable(placement, state);
                recorder.enter(Stage.WRITE);
                try (Journal journal = new Journal(session, placement, state)) {
                    if (wanted.size() > 0 && delete(context, Keys.leading(wanted, wanted.width()), journal)) {
                        recorder.deleted(1);
                        tidyUp(session, placement, state);
                        journal.save();
                    }
                }
                turn.commit();
                recorder.committed(true);
            }
        });
        return Deliveries.after(job, recorder).deleted() > 0;
    }

    /** Gives the number of keys. */
    static int each(Session session, Table table, Template statement, Keys keys) throws SQLException {
        if (keys.size() > 0) {
            try (PreparedStatement delete = session.prepare(table.sql().get(statement))) {
                for (int row = 0; row < keys.size(); row++) {
                    Lookup.bind(session, delete, keys, row);
                    delete.addBatch();
                }
                delete.executeBatch();
            }
        }
        return keys.size();
    }

    private static void requireWritable(Placement placement, TableState state) {
        if (state.table().isEmpty()) {
            throw Inspector.notRunYet(placement.table(), null);
        }
        TableFit.require(placement, state);
        LogicPlanner.requireKnownFormat(placement, state.books());
    }

    private static boolean delete(Context context, Keys key, Journal journal) throws SQLException {
        Session session = context.session();
        Placement placement = context.placement();
        if (journal.isFollowed()) {
            journal.add(StoredBatches.everyRowOf(context, key));
        }
        Template template = placement.sql().has(Template.DELETE_HISTORY) ? Template.DELETE_HISTORY : Template.DELETE;
        try (PreparedStatement delete = session.prepare(placement.sql().get(template))) {
            Lookup.bind(session, delete, key, 0);
            return delete.executeUpdate() > 0;
        }
    }

    private static void tidyUp(Session session, Placement placement, TableState state) throws SQLException {
        if (state.events().isPresent()) {
            TakenEvents.forgetDeletedKeys(session, placement);
        }
        new TakenParts(session, placement.shelf()).doubt(TakenPart.Doubt.LACKING);
        Books books = state.books();
        if (books.standing().staleRows() > 0) {
            Standing uncounted = books.standing()
                    .counted(Standing.UNCOUNTED, books.standing().backfilled());
            new BookKeeper(session, placement.shelf()).write(books, books.with(uncounted));
        }
    }
}
