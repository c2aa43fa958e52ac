package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.db.Loader;
import dev.featwright.runtime.internal.db.MultiRowSender;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.Update;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.Template;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.List;

/** Updates by an upsert, since only that takes many rows at once. */
class MysqlLoader implements Loader {

    private static final int ROWS_PER_STATEMENT = 1000;
    private static final int MOST_PARAMETERS = 65_535;

    /** What the server counts for a row that an upsert rewrites. One that it inserts counts once. */
    private static final long COUNT_PER_UPDATE = 2;

    private final TableSql sql;
    private final MultiRowSender sender;

    MysqlLoader(Session session, TableSql sql) {
        this.sql = sql;
        this.sender = new MultiRowSender(session, ROWS_PER_STATEMENT, MOST_PARAMETERS);
    }

    @Override
    public void insert(Batch rows) throws SQLException {
        sender.send(sql.get(Template.INSERT), rows, PreparedStatement::executeUpdate);
    }

    /** A row that somebody deleted just now would come back with only some columns, so then all are sent. */
    @Override
    public void update(Batch rows, List<Integer> columns) throws SQLException {
        Update update = Update.of(sql, rows, columns);
        int count = sender.send(update.sql(), update.rows(), PreparedStatement::executeUpdate);
        if (columns.size() < rows.width() && count != COUNT_PER_UPDATE * rows.size()) {
            sender.send(sql.get(Template.UPDATE), rows, PreparedStatement::executeUpdate);
        }
    }
}
