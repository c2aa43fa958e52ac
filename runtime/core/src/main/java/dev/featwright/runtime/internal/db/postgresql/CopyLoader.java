package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.db.Loader;
import dev.featwright.runtime.internal.db.MultiRowSender;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.db.Update;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.Template;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.postgresql.util.PSQLState;

/** Inserts with binary COPY. One COPY stays open across chunks, so that the server works while the next is encoded. */
final class CopyLoader implements Loader {

    private static final long SEND_BYTES = 192 << 10;
    private static final int FEWEST_ROWS_TO_REPLAN = 500;

    /** An open COPY counts against {@code statement_timeout}, even while it waits for rows. */
    private static final long LONGEST_COPY_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Session session;
    private final TableSql sql;
    private final StoredTable table;
    private @Nullable CopyEncoder encoder;
    private @Nullable CopyIn copy;
    private long flushedAt = System.nanoTime();
    private long rowsSent;
    private long replanAt = FEWEST_ROWS_TO_REPLAN;

    private CopyLoader(Session session, TableSql sql, StoredTable table) {
        this.session = session;
        this.sql = sql;
        this.table = table;
    }

    static Loader open(Session session, TableSql sql, StoredTable table) {
        return new CopyLoader(session, sql, table);
    }

    @Override
    public void insert(Batch rows) throws SQLException {
        rowsSent += rows.size();
        if (encoder == null) {
            encoder = new CopyEncoder(rows.schema(), table);
        }
        if (copy == null) {
            String statement = sql.get(Template.INSERT);
            session.log(statement);
            copy = session.connection().unwrap(PGConnection.class).getCopyAPI().copyIn(statement);
            send(copy, CopyEncoder.header());
        }
        int step = (int) Math.max(1, SEND_BYTES * rows.size() / Math.max(1, rows.weight()));
        for (int start = 0; start < rows.size(); start += step) {
            encoder.send(rows, start, Math.min(rows.size(), start + step), copy);
        }
        if (System.nanoTime() - flushedAt > LONGEST_COPY_NANOS) {
            flush();
        }
    }

    /** Looking keys up takes the server almost as long as adding their rows. */
    @Override
    public boolean tryInsert(Batch rows) throws SQLException {
        flush();
        Connection connection = session.connection();
        Savepoint before = connection.setSavepoint();
        boolean inserted = true;
        try {
            insert(rows);
            flush();
        } catch (SQLException e) {
            if (!PSQLState.UNIQUE_VIOLATION.getState().equals(e.getSQLState())) {
                throw e;
            }
            cancelCopy();
            connection.rollback(before);
            inserted = false;
        }
        connection.releaseSavepoint(before);
        return inserted;
    }

    @Override
    public void update(Batch rows, List<Integer> columns) throws SQLException {
        rowsSent += rows.size();
        flush();
        Update update = Update.of(sql, rows, columns);
        Batch all = update.rows();
        for (int start = 0, end; start < all.size(); start = end) {
            end = MultiRowSender.endOfPacket(all, start, all.size());
            Batch part = all.slice(start, end);
            session.reuse(update.sql(), statement -> {
                ColumnArrays.bind(statement, part);
                statement.executeUpdate();
            });
        }
    }

    @Override
    public void flush() throws SQLException {
        if (copy != null) {
            send(copy, CopyEncoder.trailer());
            copy.endCopy();
            copy = null;
        }
        flushedAt = System.nanoTime();
        // The server keeps plans that it made while the table was tiny. With many rows they take quadratic time.
        if (rowsSent >= replanAt) {
            session.execute(PostgresSql.DISCARD_PLANS.with());
            replanAt = 2 * rowsSent;
        }
    }

    @Override
    public void close() throws SQLException {
        cancelCopy();
    }

    /** An open COPY would block a rollback. */
    private void cancelCopy() throws SQLException {
        if (copy != null && copy.isActive()) {
            copy.cancelCopy();
        }
        copy = null;
    }

    private static void send(CopyIn copy, byte[] bytes) throws SQLException {
        copy.writeToCopy(bytes, 0, bytes.length);
    }
}
