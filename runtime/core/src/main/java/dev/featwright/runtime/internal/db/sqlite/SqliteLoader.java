package dev.featwright.runtime.internal.db.sqlite;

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
import java.util.Optional;

final class SqliteLoader implements Loader {

    private static final int ROWS_PER_STATEMENT = 50;
    private static final int MOST_PARAMETERS = 32_766;

    private final TableSql sql;
    private final MultiRowSender sender;

    SqliteLoader(Session session, TableSql sql) {

        this.sql = sql;
        this.sender = new MultiRowSender(session, ROWS_PER_STATEMENT, MOST_PARAMETERS);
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

    /** The count is SQLite's own {@code changes()}, which no setting and no trigger moves. RETURNING takes half as long again. */
    @Override
    public Optional<GuardedUpdate> guardedUpdate() {
        return sql.has(Template.WHERE_DIFFERENT)
                ? Optional.of(rows -> send(sql.get(Template.UPDATE, Template.WHERE_DIFFERENT), rows))
                : Optional.empty();
    }

    private int send(String statement, Batch rows) throws SQLException {
        return sender.send(statement, rows, SqliteLoader::write);
    }

    /** A batch of one: for a plain update, the driver runs a second query to learn the generated key. */
    private static int write(PreparedStatement statement) throws SQLException {
        statement.addBatch();
        return statement.executeBatch()[0];
    }
}
