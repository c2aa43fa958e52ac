package dev.featwright.runtime.internal.db.sqlite;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.db.Loader;
import dev.featwright.runtime.internal.db.MultiRowSender;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.Update;
import dev.featwright.runtime.internal.sql.TableSql;
import dev.featwright.runtime.spi.Template;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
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
        sender.send(sql.get(Template.INSERT), rows, SqliteLoader::write);
    }

    @Override
    public void update(Batch rows, List<Integer> columns) throws SQLException {
        Update update = Update.of(sql, rows, columns);
        sender.send(update.sql(), update.rows(), SqliteLoader::write);
    }

    @Override
    public Optional<GuardedUpdate> guardedUpdate() {
        return sql.has(Template.WHERE_DIFFERENT)
                ? Optional.of(rows -> sender.send(sql.get(Template.UPDATE, Template.WHERE_DIFFERENT), rows, SqliteLoader::countResult))
                : Optional.empty();
    }

    /** A batch of one: for a plain update, the driver runs a second query to learn the generated key. */
    private static int write(PreparedStatement statement) throws SQLException {
        statement.addBatch();
        statement.executeBatch();
        return 0;
    }

    private static int countResult(PreparedStatement statement) throws SQLException {
        int count = 0;
        try (ResultSet rewritten = statement.executeQuery()) {
            while (rewritten.next()) {
                count++;
            }
        }
        return count;
    }

    @Override
    public void close() throws SQLException {
        sender.close();
    }
}
