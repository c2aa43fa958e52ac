package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.db.MultiRowSender;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.WriteQueue;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.Template;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Inserts with a JDBC batch, which MariaDB's driver sends in the server's bulk protocol. It never does so for upserts.
 * While the server takes one large batch, the next is bound to another statement.
 */
final class BulkLoader extends MysqlLoader {

    /** Fewer are bound sooner than a thread starts. */
    private static final int FEWEST_CELLS_TO_OVERLAP = 10_000;

    /** The driver holds two objects for each, which the garbage collector copies. */
    private static final int MOST_CELLS = 64_000;

    private final Session session;
    private final TableSql sql;
    private final WriteQueue writes = new WriteQueue();

    /** They take turns. */
    private final List<PreparedStatement> statements = new ArrayList<>();

    BulkLoader(Session session, TableSql sql) {
        super(session, sql);
        this.session = session;
        this.sql = sql;
    }

    @Override
    public void insert(Batch rows) throws SQLException {
        int mostRows = Math.max(1, MOST_CELLS / rows.width());
        for (int start = 0, end; start < rows.size(); start = end) {
            end = MultiRowSender.endOfPacket(rows, start, Math.min(rows.size(), start + mostRows));
            if (end - start == 1) {
                flush();
                session.backend().protocol().requireSendable(session, rows, start);
            }
            PreparedStatement statement = idleStatement(rows.width());
            for (int row = start; row < end; row++) {
                session.backend().binder().bindRow(statement, 0, rows, row);
                statement.addBatch();
            }
            WriteQueue.Write write = sending(statement, rows, start, end);
            if (rows.size() * rows.width() < FEWEST_CELLS_TO_OVERLAP) {
                flush();
                write.run();
            } else {
                writes.add(write);
            }
        }
    }

    @Override
    public void update(Batch rows, List<Integer> columns) throws SQLException {
        flush();
        super.update(rows, columns);
    }

    @Override
    public void flush() throws SQLException {
        writes.awaitAllBut(0);
    }

    @Override
    public void close() throws SQLException {
        writes.close();
        for (PreparedStatement statement : statements) {
            statement.close();
        }
    }

    private PreparedStatement idleStatement(int width) throws SQLException {
        if (statements.size() < 2) {
            flush();
            statements.add(0, session.prepare(sql.get(Template.INSERT), "rows", 1, width));
        } else {
            writes.awaitAllBut(1);
            Collections.swap(statements, 0, 1);
        }
        return statements.get(0);
    }

    private WriteQueue.Write sending(PreparedStatement statement, Batch rows, int start, int end) {
        return () -> {
            try {
                statement.executeBatch();
            } catch (SQLException e) {
                if (!session.backend().protocol().isRefusal(e)) {
                    throw e;
                }
                statement.clearBatch();
                super.insert(rows.slice(start, end));
            }
        };
    }
}
