package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.Write;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.compute.Chunk;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.Tally;
import dev.featwright.runtime.internal.deliver.Journal;
import dev.featwright.runtime.internal.merge.NewestFold;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import java.sql.SQLException;
import java.util.Optional;

/** One feature table, which rows reach after they have been brought together by key. */
public final class RowDestination implements Destination {

    private final Session session;
    private final Placement placement;
    private final Layout layout;
    private final Step.Store store;
    private final TableWriter table;
    private final Optional<TakenEvents> events;
    private final Optional<Grouper> grouper;

    public RowDestination(
            Session session,
            Optional<Session> aside,
            Placement placement,
            TableState state,
            Step.Store store,
            Journal journal)
            throws SQLException {
        this.session = session;
        this.placement = placement;
        this.layout = placement.layout();
        this.store = store;
        this.table = new TableWriter(
                session, aside, placement.table(), layout, state.table().orElseThrow(), store, Optional.of(journal));
        this.events = store.recordsEvents() && layout.merges
                ? Optional.of(new TakenEvents(session, placement, state, store.corrects()))
                : Optional.empty();
        this.grouper = layout.groups()
                ? Optional.of(new Grouper(
                        placement,
                        table,
                        layout.merges
                                ? new MergeFold(session, placement, store, table, events)
                                : new NewestFold(layout)))
                : Optional.empty();
    }

    @Override
    public void begin() throws SQLException {
        if (store.write() == Write.OVERWRITE) {
            table.deleteAll();
            TakenEvents.forgetAll(session, placement);
        }
    }

    @Override
    public Tally write(Chunk chunk, Batch good) throws SQLException {
        Batch rows = chunk.rows();
        if (!layout.merges && store.redo() == Step.Store.Redo.ALL && good.size() < rows.size()) {
            table.markForRetry(rows.where(row -> rows.vector(layout.stamp).getLong(row) == Stamps.REJECTED));
        }
        return grouper.isPresent()
                ? grouper.get().write(layout.merges ? rows : good, chunk.end() != Chunk.End.OPEN)
                : table.send(good);
    }

    @Override
    public void flush() throws SQLException {
        table.flush();
    }

    @Override
    public void beforeCommit() throws SQLException {
        finish();
        table.startComparing();
    }

    @Override
    public void finish() throws SQLException {
        table.flush();
        if (events.isPresent()) {
            events.get().save();
        }
    }

    @Override
    public long takeDeleted() {
        return table.takeDeleted();
    }

    @Override
    public void close() throws SQLException {
        try (table) {
            if (events.isPresent()) {
                events.get().close();
            }
        }
    }
}
