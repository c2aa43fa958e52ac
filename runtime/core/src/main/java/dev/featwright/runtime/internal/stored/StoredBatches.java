package dev.featwright.runtime.internal.stored;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.db.QueryReader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.value.UnfitValue;
import dev.featwright.runtime.spi.RowWriter;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads stored rows, from all the tables of their set. A read of one table that succeeds asks the catalogue nothing. */
public final class StoredBatches {

    private static final int MOST_ATTEMPTS = 100;

    private StoredBatches() {}

    /** In key order. The reader holds the session. */
    public static BatchReader all(Context context, int chunkSize) throws SQLException {
        return all(context, chunkSize, UnaryOperator.identity());
    }

    /** The same for a choice among the rows of the set's own table. */
    public static BatchReader all(Context context, int chunkSize, UnaryOperator<BatchReader> choice)
            throws SQLException {
        Table table = context.placement().table();
        String query = context.placement().isKeyed()
                ? table.sql().get(Template.SELECT, Template.ORDER_BY_KEY)
                : table.sql().get(Template.SELECT);
        BatchReader rows = choice.apply(query(context.session(), table, query, table.columns(), chunkSize));
        return SplitRows.isSplit(context.placement())
                ? SplitRows.complete(Inspector.locate(context), Spool.drain(rows, table.columns()))
                : rows;
    }

    /** Streams a query on one table. The reader holds the session. */
    public static BatchReader query(Session session, Table table, String query, Schema columns, int chunkSize) {
        return new QueryReader(
                        session,
                        Sql.of(query),
                        columns,
                        List.of(Lookup.cells(session, columns)),
                        chunkSize,
                        table.name().toString())
                .over(session.backend().protocol());
    }

    /** For keys without their {@code eventTime}, each one's last row up to a time. */
    public static Lookup find(Context context, Keys keys, Optional<Consumer<RowWriter>> asOf) throws SQLException {
        return SplitRows.isSplit(context.placement())
                ? wholeRows(Inspector.locate(context), keys, asOf)
                : ownRows(context, keys, asOf);
    }

    /** One key's rows in the set's own table, newest first. */
    public static Batch everyRowOf(Context context, Keys key) throws SQLException {
        Batch last = ownRows(context, key, Optional.empty()).rows();
        if (context.layout().identity.size() == key.width()) {
            return last;
        }
        Batch history = new Batch(last.schema(), 1);
        Batch upTo = blankTime(context);
        upTo.addRow();
        for (long bound = Long.MAX_VALUE;
                last.size() > 0 && last.vector(key.width()).getLong(0) <= bound; ) {
            history.addRow(last, 0);
            bound = last.vector(key.width()).getLong(0) - 1;
            upTo.vector(0).setLong(0, bound);
            last = lastRows(context, key, upTo).rows();
        }
        return history;
    }

    /** The same from all the tables of the set, oldest first. */
    public static Batch historyOf(Context context, Keys key) throws SQLException {
        Batch found = everyRowOf(context, key);
        Keys keys = Keys.leading(found, key.width());
        int[] order = IntStream.iterate(found.size() - 1, row -> row >= 0, row -> row - 1)
                .filter(row -> keys.same(row, key, 0))
                .toArray();
        Batch own = found.pick(order, 0, order.length);
        return SplitRows.isSplit(context.placement()) ? SplitRows.complete(Inspector.locate(context), own) : own;
    }

    /** Without the columns of the bookkeeping. A cell that could not be read is an error here, and never NULL. */
    public static Batch visible(Layout layout, Batch rows) {
        Optional<Map.Entry<Integer, Batch.Fault>> first =
                rows.faults().entrySet().stream().min(Map.Entry.comparingByKey());
        if (first.isPresent()) {
            Batch.Fault fault = first.get().getValue();
            throw Decoder.badStoredRow(layout, rows, first.get().getKey(), fault.column(), fault.reason(), null);
        }
        return rows.view(layout.visible, Sorter.leading(layout.visible.size()));
    }

    private static Lookup ownRows(Context context, Keys keys, Optional<Consumer<RowWriter>> asOf) throws SQLException {
        return context.layout().identity.size() == keys.width()
                ? Lookup.rows(context.session(), context.placement().table(), keys)
                : lastRows(context, keys, asOf);
    }

    /** If a run deletes a key's last row while it is being read, another is now the last. */
    private static Lookup wholeRows(Context context, Keys keys, Optional<Consumer<RowWriter>> asOf)
            throws SQLException {
        for (int attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
            Batch own = ownRows(context, keys, asOf).rows();
            Batch whole = SplitRows.complete(context, own);
            if (whole.size() == own.size()) {
                return new Lookup(whole, KeyIndex.of(Keys.leading(whole, keys.width())));
            }
        }
        throw new Failure(
                Stage.FETCH,
                "Rows of " + context.placement().name()
                        + " keep being deleted while they are read, or have keys that Featwright did not write.");
    }

    private static Lookup lastRows(Context context, Keys keys, Optional<Consumer<RowWriter>> asOf) throws SQLException {
        Batch time = blankTime(context);
        try {
            asOf.ifPresent(write -> write.accept(new RowWriter(time, 1).addRow()));
        } catch (UnfitValue e) {
            throw new Failure(Stage.FETCH, "The time to look up does not fit: " + e.getMessage() + ".");
        }
        return lastRows(context, keys, time);
    }

    private static Batch blankTime(Context context) {
        return new Batch(
                new Schema(List.of(context.placement().definition().eventTime().orElseThrow())), 1);
    }

    /** {@code upTo} has one time, or none for the latest. */
    private static Lookup lastRows(Context context, Keys keys, Batch upTo) throws SQLException {
        Session session = context.session();
        Table table = context.placement().table();
        CellReader[] cells = Lookup.cells(session, table.columns());
        Batch found = new Batch(table.columns(), 1);
        String sql = session.latest(table.sql()
                .get(Template.SELECT, upTo.size() > 0 ? Template.WHERE_KEY_AS_OF : Template.WHERE_KEY_LATEST));
        session.reuse(sql, query -> {
            for (int row = 0; row < keys.size(); row++) {
                Lookup.bind(session, query, keys, row);
                if (upTo.size() > 0) {
                    session.backend().binder().bind(query, keys.width() + 1, upTo.vector(0), 0);
                }
                Lookup.collect(session, query, cells, found);
            }
        });
        return new Lookup(found, KeyIndex.of(Keys.leading(found, keys.width())));
    }

    /** Where a statement failed because the table is not there yet, says so in the same words on every database. */
    public static <T> T read(Job<?, ?, ?> job, Context.Work<T> work) {
        return Context.read(job, context -> {
            context.recorder().enter(Stage.FETCH);
            try {
                return work.apply(context);
            } catch (SQLException | Failure e) {
                Throwable cause = e instanceof Failure ? e.getCause() : e;
                if (cause instanceof SQLException failed) {
                    requireColumns(context, failed);
                }
                throw e;
            }
        });
    }

    private static void requireColumns(Context context, SQLException failed) {
        Placement placement = context.placement();
        try {
            requireColumns(context, placement.table(), failed);
            for (Table other : SplitRows.isSplit(placement)
                    ? Inspector.locate(context).placement().otherTables()
                    : List.<Table>of()) {
                requireColumns(context, other, failed);
            }
        } catch (SQLException e) {
            failed.addSuppressed(e);
        }
    }

    private static void requireColumns(Context context, Table wanted, SQLException failed) throws SQLException {
        requireColumns(
                wanted, context.placement().backend().catalogue().table(context.session(), wanted.name()), failed);
    }

    public static void requireColumns(Table wanted, Optional<StoredTable> stored, @Nullable SQLException failed) {
        StoredTable table = stored.orElseThrow(() -> Inspector.notRunYet(wanted, failed));
        for (String name : wanted.columns().names()) {
            if (table.column(name, wanted.sql().syntax()).isEmpty()) {
                throw new Failure(
                        Stage.INSPECT,
                        "The table " + wanted.name() + " has no column \"" + name + "\". Run the pipeline first.",
                        failed);
            }
        }
    }
}
