package dev.featwright.runtime.internal.run;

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
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;

/** Stored rows that were read by key. There may be more than were asked for, so they are matched again in Java. */
record Lookup(Batch rows, KeyIndex index) {

    /** Past 1,000 values MariaDB turns a list into a join, and PostgreSQL tends to scan the table. */
    private static final int PARAMETERS_PER_QUERY = 500;

    static Lookup of(Batch rows, Table table) {
        return new Lookup(rows, KeyIndex.of(Keys.leading(rows, table.key().size())));
    }

    static Lookup rows(Session session, Table table, Keys keys) throws SQLException {
        return read(session, table, keys, Template.SELECT, table.columns());
    }

    static List<CellReader> cells(Session session, Schema schema) {
        return schema.columns().stream()
                .map(column -> session.backend().reader().stored(column.type()))
                .toList();
    }

    /** For each of some keys, its row here or {@link KeyIndex#ABSENT}. */
    int[] matches(Keys keys) {
        return IntStream.range(0, keys.size()).map(row -> index.find(keys, row)).toArray();
    }

    static Lookup read(Session session, Table table, Keys keys, Template select, Schema schema) throws SQLException {
        int[] wanted = IntStream.range(0, keys.size()).filter(keys::isComplete).toArray();
        CellReader[] cells = cells(session, schema).toArray(CellReader[]::new);
        Batch found = new Batch(schema, wanted.length);

            String sql = session.latest(table.sql().get(select, Template.WHERE_KEY_IN));
            int full = Math.max(1, PARAMETERS_PER_QUERY / keys.width());
            for (int start = 0; start < wanted.length; ) {
                int count = Math.min(full, wanted.length - start);
                try (PreparedStatement query = session.prepare(sql, "keys", count, keys.width())) {
                    for (; start + count <= wanted.length; start += count) {
                        bind(session, query, keys, Arrays.copyOfRange(wanted, start, start + count));
                        collect(session, query, cells, found);
                    }
                }
            }
        return of(found, table);
    }

    

    static void bind(Session session, PreparedStatement query, Keys keys, int... rows) throws SQLException {
        int parameter = 1;
        for (int row : rows) {
            for (int column = 0; column < keys.width(); column++) {
                session.backend().binder().bind(query, parameter++, keys.vector(column), row);
            }
        }
    }

    static void collect(Session session, PreparedStatement query, CellReader[] cells, Batch found) throws SQLException {
        try (ResultSet rows = query.executeQuery()) {
            session.backend().reader().read(rows, cells, found, Integer.MAX_VALUE);
        }
    }
}
