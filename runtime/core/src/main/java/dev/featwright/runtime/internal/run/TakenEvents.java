package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.db.Loader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.CellOrder;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.plan.TableState;
import dev.featwright.runtime.internal.plan.Target;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.StandardSql;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;

/** The record of which events are in a table's totals. It is written in the same transaction as they are. */
final class TakenEvents implements AutoCloseable {

    private final Session session;
    private final Table table;
    private final Loader loader;
    private final RangeLookup lookup;

    /** Where the events table's columns are in a working row. */
    private final List<Integer> columns;

    private final BitSet taken = new BitSet();

    private final BitSet givenBack = new BitSet();
    private Batch chunk;
    private Keys ids;

    TakenEvents(Session session, Target target, TableState state) throws SQLException {
        Layout layout = target.layout();
        this.session = session;
        this.table = target.events().orElseThrow();
        this.loader = session.backend()
                .loaders()
                .open(session, table.sql(), state.events().orElseThrow());
        this.lookup = new RangeLookup(session, table, Template.SELECT_KEYS, table.key(), true);
        this.columns = layout.events.names().stream()
                .map(layout.working.names()::lastIndexOf)
                .toList();
        this.chunk = new Batch(table.columns(), 0);
        this.ids = Keys.leading(chunk, table.key().size());
    }

    static void forgetAll(Session session, Target target) throws SQLException {
        if (target.events().isPresent()) {
            session.execute(target.events().get().sql().get(StandardSql.DELETE_ALL));
        }
    }

    /** Each row counts its events, so two sums show whether any are left over, much sooner than a join does. */
    static void forgetDeletedKeys(Session session, Target target) throws SQLException {
        if (target.events().isPresent()
                && session.number(session.latest(target.events().get().sql().get(StandardSql.COUNT)))
                        != session.number(session.latest(target.sql().get(StandardSql.EVENTS_MERGED)))) {
            session.execute(Sql.of(target.sql().get(List.of(Template.FORGET_EVENTS), target.eventsPlaceholder())));
        }
    }

    /** Starts on a chunk of working rows, and says which of them were taken before. */
    IntPredicate begin(Batch rows, boolean mayHaveAny) throws SQLException {
        chunk = rows.project(table.columns(), columns);
        ids = Keys.leading(chunk, table.key().size());
        if (!mayHaveAny) {
            return row -> false;
        }
        int[] matches = lookup.read(ids).matches(ids);
        return row -> matches[row] != KeyIndex.ABSENT;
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

    /** Ends the chunk. */
    void save() throws SQLException {
        Deletes.each(
                session,
                table,
                Template.DELETE,
                Keys.leading(chunk.where(givenBack::get), table.key().size()));
        if (!taken.isEmpty()) {
            loader.insert(chunk.where(taken::get));
            loader.flush();
        }
        taken.clear();
        givenBack.clear();
    }

    @Override
    public void close() throws SQLException {
        loader.close();
    }
}
