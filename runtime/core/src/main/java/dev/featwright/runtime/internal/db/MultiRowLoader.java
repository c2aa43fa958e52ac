package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.Template;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.Map;

/** Sends many rows in each statement. It works on any database, and the bulk protocols build on it. */
public class MultiRowLoader implements Loader {

    /** Well below the smallest default packet limit, even where every byte is escaped. */
    private static final long STATEMENT_BYTES = 1 << 20;

    private final Session session;
    private final TableSql sql;
    private final int mostRows;
    private final int mostParameters;
    private final Map<Template, PreparedStatement> fullStatements = new EnumMap<>(Template.class);

    public MultiRowLoader(Session session, TableSql sql, int mostRows, int mostParameters) {
        this.session = session;
        this.sql = sql;
        this.mostRows = mostRows;
        this.mostParameters = mostParameters;
    }

    @Override
    public void insert(Batch rows) throws SQLException {
        send(Template.INSERT, rows);
    }

    @Override
    public void upsert(Batch rows) throws SQLException {
        send(Template.UPSERT, rows);
    }

    /** Where the rows from {@code start} on would pass the size of one packet.  A row is never split. */
    protected static int endOfPacket(Batch rows, int start, int limit) {
        long bytes = 0;
        for (int row = start; row < limit; row++) {
            for (int column = 0; column < rows.width(); column++) {
                bytes += rows.vector(column).weight(row);
            }
            if (bytes > STATEMENT_BYTES && row > start) {
                return row;
            }
        }
        return limit;
    }

    private void send(Template template, Batch rows) throws SQLException {
        int full = Math.max(1, Math.min(mostRows, mostParameters / rows.width()));
        boolean light = rows.weight() <= STATEMENT_BYTES;
        for (int start = 0, end; start < rows.size(); start = end) {
            end = Math.min(rows.size(), start + full);
            end = light ? end : endOfPacket(rows, start, end);
            if (end - start == full) {
                PreparedStatement kept = fullStatements.get(template);
                if (kept == null) {
                    kept = prepare(template, full, rows);
                    fullStatements.put(template, kept);
                }
                execute(kept, rows, start, end);
            } else {
                int from = start;
                int to = end;
                session.reuse(
                        sql.get(template), "rows", to - from, rows.width(), last -> execute(last, rows, from, to));
            }
        }
    }

    private PreparedStatement prepare(Template template, int count, Batch rows) throws SQLException {
        return session.prepare(sql.get(template), "rows", count, rows.width());
    }

    private void execute(PreparedStatement statement, Batch rows, int start, int end) throws SQLException {
        Binder binder = session.backend().binder();
        for (int row = start; row < end; row++) {
            binder.bindRow(statement, (row - start) * rows.width(), rows, row);
        }
        // A batch of one: for a plain update, SQLite's driver runs a second query to learn the generated key.
        statement.addBatch();
        statement.executeBatch();
    }

    @Override
    public void close() throws SQLException {
        for (PreparedStatement statement : fullStatements.values()) {
            statement.close();
        }
    }
}
