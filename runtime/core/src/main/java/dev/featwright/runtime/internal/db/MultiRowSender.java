package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** Sends many rows in each statement. */
public final class MultiRowSender {

    /** Well below the smallest default packet limit, even where every byte is escaped. */
    public static final long STATEMENT_BYTES = 1 << 20;

    @FunctionalInterface
    public interface Execution {
        /** Runs a statement whose parameters are bound, and gives a count. */
        int run(PreparedStatement statement) throws SQLException;
    }

    private final Session session;
    private final int mostRows;
    private final int mostParameters;

    public MultiRowSender(Session session, int mostRows, int mostParameters) {
        this.session = session;
        this.mostRows = mostRows;
        this.mostParameters = mostParameters;
    }

    /** Where the rows from {@code start} on would pass the size of one packet. A row is never split. */
    public static int endOfPacket(Batch rows, int start, int limit) {
        long bytes = 0;
        Vector[] varying = IntStream.range(0, rows.width())
                .mapToObj(rows::vector)
                .filter(vector -> vector.type().storage() == ValueType.Storage.OBJECTS)
                .toArray(Vector[]::new);
        for (int row = start; row < limit; row++) {
            bytes += (long) Vector.PLAIN_WEIGHT * (rows.width() - varying.length);
            for (Vector vector : varying) {
                bytes += vector.weight(row);
            }
            if (bytes > STATEMENT_BYTES && row > start) {
                return row;
            }
        }
        return limit;
    }

    /** Sends a statement for each row, as one JDBC batch, and gives the sum of the counts. */
    public int sendEach(String sql, Batch rows) throws SQLException {
        AtomicInteger count = new AtomicInteger();
        if (rows.size() > 0) {
            session.reuse(sql, "rows", 1, rows.width(), true, statement -> {
                for (int row = 0; row < rows.size(); row++) {
                    session.backend().binder().bindRow(statement, 0, rows, row);
                    statement.addBatch();
                }
                count.set(IntStream.of(statement.executeBatch()).sum());
            });
        }
        return count.get();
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
            if (end - start == 1) {
                session.backend().protocol().requireSendable(session, rows, start);
            }
            Session.Use use = statement -> {
                for (int row = start; row < end; row++) {
                    session.backend().binder().bindRow(statement, (row - start) * rows.width(), rows, row);
                }
                count.addAndGet(execution.run(statement));
            };
            session.reuse(sql, "rows", end - start, rows.width(), end - start == full, use);

            next = end;
        }
        return count.get();
    }
}
