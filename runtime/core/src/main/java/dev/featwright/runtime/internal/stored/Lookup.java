package dev.featwright.runtime.internal.stored;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.spi.Template;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;

/** Stored rows that were read by key. There may be more than were asked for, so they are matched again in Java. */
public record Lookup(Batch rows, KeyIndex index) {

    /**
     * Past 1,000 values MariaDB turns a list into a join, and PostgreSQL tends to scan the table. For one array of any
     * length, PostgreSQL would keep the plan that it made while the table was small, and take quadratic time.
     */
    private static final int PARAMETERS_PER_QUERY = 500;

    public static Lookup of(Batch rows, Table table) {
        return new Lookup(rows, KeyIndex.of(Keys.leading(rows, table.key().size())));
    }

    public static Lookup rows(Session session, Table table, Keys keys) throws SQLException {
        return read(session, table, keys, Template.SELECT, table.columns());
    }

    public static CellReader[] cells(Session session, Schema schema) {
        CellReader[] cells = new CellReader[schema.size()];
        for (int column = 0; column < cells.length; column++) {
            cells[column] =
                    session.backend().reader().stored(schema.column(column).type());
        }
        return cells;
    }

    /** For each of some keys, its row here or {@link KeyIndex#ABSENT}. */
    public int[] matches(Keys keys) {
        int[] matches = new int[keys.size()];
        for (int row = 0; row < matches.length; row++) {
            matches[row] = index.find(keys, row);
        }
        return matches;
    }

    public static Lookup read(Session session, Table table, Keys keys, Template select, Schema schema)
            throws SQLException {
        int[] wanted = completeRows(keys);
        CellReader[] cells = cells(session, schema);
        Batch found = new Batch(schema, wanted.length);
        String sql = session.latest(session.backend().reader().uncut(table.sql().get(select, Template.WHERE_KEY_IN)));
        int full = Math.max(1, PARAMETERS_PER_QUERY / keys.width());
        for (int start = 0; start < wanted.length; start += full) {
            int[] some = Arrays.copyOfRange(wanted, start, Math.min(start + full, wanted.length));
            session.reuse(sql, "keys", some.length, keys.width(), some.length == full, query -> {
                bind(session, query, keys, some);
                collect(session, query, cells, found);
            });
        }
        return of(found, table);
    }

    private static int[] completeRows(Keys keys) {
        int[] rows = new int[keys.size()];
        int count = 0;
        for (int row = 0; row < rows.length; row++) {
            if (keys.isComplete(row)) {
                rows[count++] = row;
            }
        }
        return count == rows.length ? rows : Arrays.copyOf(rows, count);
    }

    public static void bind(Session session, PreparedStatement query, Keys keys, int... rows) throws SQLException {
        int parameter = 1;
        for (int row : rows) {
            for (int column = 0; column < keys.width(); column++) {
                session.backend().binder().bind(query, parameter++, keys.vector(column), row);
            }
        }
    }

    static void collect(Session session, PreparedStatement query, CellReader[] cells, Batch found) throws SQLException {
        try (ResultSet rows = session.backend().reader().query(query, cells.length)) {
            session.backend().reader().read(rows, cells, found, Integer.MAX_VALUE);
        }
    }
}
