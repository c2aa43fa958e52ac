package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.db.MultiRowSender;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.Template;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** Inserts with a JDBC batch, which MariaDB's driver sends in the server's bulk protocol. It never does so for upserts. */
final class BulkLoader extends MysqlLoader {

    private final Session session;
    private final TableSql sql;

    BulkLoader(Session session, TableSql sql) {
        super(session, sql);
        this.session = session;
        this.sql = sql;
    }

    @Override
    public void insert(Batch rows) throws SQLException {
        try (PreparedStatement statement = session.prepare(sql.get(Template.INSERT), "rows", 1, rows.width())) {
            for (int start = 0, end; start < rows.size(); start = end) {
                end = MultiRowSender.endOfPacket(rows, start, rows.size());
                for (int row = start; row < end; row++) {
                    session.backend().binder().bindRow(statement, 0, rows, row);
                    statement.addBatch();
                }
                try {
                    statement.executeBatch();
                } catch (SQLException e) {
                    if (!session.backend().protocol().isRefusal(e)) {
                        throw e;
                    }
                    super.insert(rows.slice(start, rows.size()));
                    return;
                }
            }
        }
    }
}
