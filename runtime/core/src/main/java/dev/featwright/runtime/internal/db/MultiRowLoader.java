package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.sql.Placeholders;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.Template;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sends many rows in each statement. */
public class MultiRowLoader implements Loader {

    /** Well below the smallest default packet limit, even where every byte is escaped. */
    private static final long STATEMENT_BYTES = 1 << 20;

    private final Session session;
    private final TableSql sql;
    private final int mostRows;
    private final int mostParameters;
    private final Map<String, PreparedStatement> fullStatements = new HashMap<>();

    public MultiRowLoader(Session session, TableSql sql, int mostRows, int mostParameters) {
        this.session = session;
        this.sql = sql;
        this.mostRows = mostRows;
        this.mostParameters = mostParameters;
    }

    @Override
    public void insert(Batch rows) throws SQLException {
        send(sql.get(Template.INSERT), rows);
    }

    @Override
    public void update(Batch rows, List<Integer> columns) throws SQLException {
        Update update = Update.of(sql, rows, columns);
        send(update.sql(), update.rows());
    }

    /** Where the rows from {@code start} on would pass the size of one packet. A row is never split. */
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

    /** Runs one statement whose parameters are bound. */
    protected void execute(PreparedStatement statement) throws SQLException {
        // A batch of one: for a plain update, SQLite's driver runs a second query to learn the generated key.
        statement.addBatch();
        statement.executeBatch();
    }

    private void send(String statement, Batch rows) throws SQLException {
        int full = Math.max(1, Math.min(mostRows, mostParameters / rows.width()));
        boolean light = rows.weight() <= STATEMENT_BYTES;
        for (int start = 0, end; start < rows.size(); start = end) {
            end = Math.min(rows.size(), start + full);
            end = light ? end : endOfPacket(rows, start, end);
            if (end - start == full) {
                PreparedStatement kept = fullStatements.get(statement);
                if (kept == null) {
                    session.log(statement);
                    kept = session.backend().protocol().prepare(session.connection(), Placeholders.marks(statement, "rows", full, rows.width()));
                    fullStatements.put(statement, kept);
                }
                send(kept, rows, start, end);
            } else {
                try (PreparedStatement last = session.prepare(statement, "rows", end - start, rows.width())) {
                    send(last, rows, start, end);
                }
            }
        }
    }

    private void send(PreparedStatement statement, Batch rows, int start, int end) throws SQLException {
        Binder binder = session.backend().binder();
        for (int row = start; row < end; row++) {
            binder.bindRow(statement, (row - start) * rows.width(), rows, row);
        }
        execute(statement);
    }

    @Override
    public void close() throws SQLException {
        for (PreparedStatement statement : fullStatements.values()) {
            statement.close();
        }
    }
}
