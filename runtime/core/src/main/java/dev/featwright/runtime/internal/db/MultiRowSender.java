package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.sql.Placeholders;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

import java.util.concurrent.atomic.AtomicInteger;

/** Sends many rows in each statement. */
public final class MultiRowSender implements AutoCloseable {

    /** Well below the smallest default packet limit, even where every byte is escaped. */
    private static final long STATEMENT_BYTES = 1 << 20;

    private static final int FULL_STATEMENTS = 3;

    @FunctionalInterface
    public interface Execution {
        /** Runs a statement whose parameters are bound, and gives a count. */
        int run(PreparedStatement statement) throws SQLException;
    }

    private final Session session;
    private final int mostRows;
    private final int mostParameters;
    private final Map<String, PreparedStatement> fullStatements = new HashMap<>();

    public MultiRowSender(Session session, int mostRows, int mostParameters) {
        this.session = session;
        this.mostRows = mostRows;
        this.mostParameters = mostParameters;
    }

    /** Where the rows from {@code start} on would pass the size of one packet. A row is never split. */
    public static int endOfPacket(Batch rows, int start, int limit) {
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

    /** Gives the sum of the counts. */
    public int send(String sql, Batch rows, Execution execution) throws SQLException {
        int full = Math.max(1, Math.min(mostRows, mostParameters / rows.width()));
        boolean light = rows.weight() <= STATEMENT_BYTES;
        AtomicInteger count = new AtomicInteger();
        for (int next = 0; next < rows.size(); ) {
            int start = next;
            int limit = Math.min(rows.size(), start + full);
            int end = light ? limit : endOfPacket(rows, start, limit);
            Session.Use use = statement -> {
                for (int row = start; row < end; row++) {
                    session.backend().binder().bindRow(statement, (row - start) * rows.width(), rows, row);
                }
                count.addAndGet(execution.run(statement));
            };
            // A statement of this run's own pays only if it runs several times.
            if (end - start == full && rows.size() >= FULL_STATEMENTS * full) {
                use.accept(fullStatement(sql, full, rows.width()));
            } else {
                session.reuse(sql, "rows", end - start, rows.width(), use);
            }
            next = end;
        }
        return count.get();
    }

    private PreparedStatement fullStatement(String sql, int rows, int width) throws SQLException {
        PreparedStatement statement = fullStatements.get(sql);
        if (statement == null) {
            session.log(sql);
            statement = session.backend().protocol().prepare(session.connection(), Placeholders.marks(sql, "rows", rows, width));
            fullStatements.put(sql, statement);
        }
        return statement;
    }

    @Override
    public void close() throws SQLException {
        for (PreparedStatement statement : fullStatements.values()) {
            statement.close();
        }
    }
}
