package dev.featwright.runtime.internal.db.sqlite;

import java.sql.Connection;
import java.sql.SQLException;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;

/** What only the driver knows. It is a class of its own, so that the driver's classes are not needed until it is used. */
final class SqliteDriver {

    static final String NAME = "SQLite JDBC";

    private SqliteDriver() {}

    /** Such a transaction locks out every reader from its start. */
    static boolean beginsExclusively(Connection connection) throws SQLException {
        return connection.isWrapperFor(SQLiteConnection.class)
                && connection
                                .unwrap(SQLiteConnection.class)
                                .getConnectionConfig()
                                .getTransactionMode()
                        == SQLiteConfig.TransactionMode.EXCLUSIVE;
    }
}
