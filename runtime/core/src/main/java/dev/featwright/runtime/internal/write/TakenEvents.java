package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.db.Loader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.key.CellOrder;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.StandardSql;
import dev.featwright.runtime.internal.stored.Lookup;
import dev.featwright.runtime.internal.stored.RangeLookup;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** The record of which events are in a table's totals. It is written in the same transaction as they are. */
final class TakenEvents implements AutoCloseable {

    private static final int SAVED_AT_ONCE = 5000;

    private final Session session;
    private final Table table;
    private final Loader loader;
    private final RangeLookup lookup;

    /** Where the events table's columns are in a working row. */
    private final List<Integer> columns;

    private final int keyWidth;

    private final BitSet taken = new BitSet();

    private final BitSet givenBack = new BitSet();
    private Sorter unsaved;
    private Batch chunk;
    private Keys ids;
    private IntPredicate hasMoved = row -> false;

    /** @param readsKeys whether {@link #hasMoved} will be asked */
    TakenEvents(Session session, Placement placement, TableState state, boolean readsKeys) throws SQLException {
        Layout layout = placement.layout();
        this.session = session;
        this.table = placement.events().orElseThrow();
        this.loader = session.backend()
                .loaders()
                .open(session, table.sql(), state.events().orElseThrow());
        if (state.hasRows()) {
            loader.expectScatteredKeys();
        }
        this.lookup = readsKeys
                ? new RangeLookup(session, table, Template.SELECT, table.columns(), true)
                : new RangeLookup(session, table, Template.SELECT_KEYS, table.key(), true);
        this.columns = layout.events.names().stream()
                .map(layout.working.names()::lastIndexOf)
                .toList();
        this.keyWidth = layout.identity.size();
        this.unsaved = byId(table);
        this.chunk = new Batch(table.columns(), 0);
        this.ids = Keys.leading(chunk, table.key().size());
    }

    static void forgetAll(Session session, Placement placement) throws SQLException {
        if (placement.events().isPresent()) {
            session.execute(placement.events().get().sql().get(StandardSql.DELETE_ALL));
        }
    }

    /** Says whether there were any. */
    static boolean forgetDeletedKeys(Session session, Placement placement) throws SQLException {
        boolean any = Inspector.eventsOutliveTheirKeys(session, placement);
        if (any) {
            session.execute(
                    Sql.of(placement.sql().get(List.of(Template.FORGET_EVENTS), placement.eventsPlaceholder())));
        }
        return any;
    }

    /**
     * Starts on a chunk of working rows, and says which of them were taken before.
     *
     * @param rebuilds whether the chunk has every event of its keys, which then are found sooner by key than by id
     */
    IntPredicate begin(Batch rows, boolean mayHaveAny, boolean rebuilds) throws SQLException {
        chunk = rows.project(table.columns(), columns);
        ids = Keys.leading(chunk, table.key().size());
        if (!mayHaveAny) {
            return row -> false;
        }
        Lookup found = rebuilds
                ? lookup.read(ids, Template.WHERE_ROW_BETWEEN, Keys.leading(rows, keyWidth))
                : lookup.read(ids);
        int[] matches = found.matches(ids);
        Keys given = Keys.leading(chunk, chunk.width());
        Keys recorded = Keys.leading(found.rows(), found.rows().width());
        hasMoved = row -> !recorded.same(matches[row], given, row);
        return row -> matches[row] != KeyIndex.ABSENT;
    }

    /** Whether an event that was taken before now has another key. */
    boolean hasMoved(int row) {
        return hasMoved.test(row);
    }

    String sortableId(int row) {
        return CellOrder.sortable(ids, row);
    }

    void take(int row) {
        taken.set(row);
    }

    /** For an event that has gone to the quarantine in a rebuild, so that a later run tries it again. */
    void giveBack(int row) {
        givenBack.set(row);
    }

    void endChunk() throws SQLException {
        Deletes.each(
                session,
                table,
                Template.DELETE,
                Keys.leading(chunk.where(givenBack::get), table.key().size()));
        unsaved.add(chunk.where(taken::get));
        taken.clear();
        givenBack.clear();
    }

    /** Must come before a commit. Events are taken in the order of their keys, and stored much sooner in that of their ids. */
    void save() throws SQLException {
        try (BatchReader events = unsaved.sorted(SAVED_AT_ONCE)) {
            unsaved = byId(table);
            for (Batch batch = events.next(); batch != null; batch = events.next()) {
                loader.insert(batch);
            }
        }
        loader.flush();
    }

    private static Sorter byId(Table table) {
        return new Sorter(table.columns(), Sorter.leading(table.key().size()));
    }

    @Override
    public void close() throws SQLException {
        try (loader) {
            unsaved.close();
        }
    }
}
