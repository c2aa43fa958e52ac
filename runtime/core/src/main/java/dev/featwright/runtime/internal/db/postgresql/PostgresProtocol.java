package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.internal.db.Protocol;
import dev.featwright.runtime.internal.sql.Sql;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.postgresql.PGStatement;

/** The driver asks for binary results only from a statement's fifth run on, and a source is read once. */
final class PostgresProtocol implements Protocol {

    private static final int AT_ONCE = -1;

    @Override
    public Statement forSource(Connection connection, Sql query) throws SQLException {
        Statement statement = Protocol.STANDARD.forSource(connection, query);
        PGStatement driver = statement.unwrap(PGStatement.class);
        // Zero forbids named statements, as some pooling proxies need.
        if (driver.getPrepareThreshold() > 0) {
            driver.setPrepareThreshold(AT_ONCE);
        }
        return statement;
    }
}
