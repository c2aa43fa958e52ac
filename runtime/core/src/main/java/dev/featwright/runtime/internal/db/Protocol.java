package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.sql.Sql;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;

/**
 * Prepares the statements that move many rows, so that their numbers travel in binary where the driver can do that.
 * Printing and parsing a double takes longer than storing it. The server may keep such a statement, so its text should
 * be the same for every run.
 */
public interface Protocol {

    Protocol STANDARD = new Protocol() {};

    default PreparedStatement prepare(Connection connection, String sql) throws SQLException {
        return connection.prepareStatement(sql);
    }

    /** The same for a query that holds the user's SQL. Without parameters, the statement need not be a prepared one. */
    default Statement forSource(Connection connection, Sql query) throws SQLException {
        return query.parameters().isEmpty() ? connection.createStatement() : prepare(connection, query.text());
    }

    /** Whether the server would not prepare the statement, which then has not run, and can run in the standard way. */
    default boolean isRefusal(SQLException failure) {
        return false;
    }

    /** Refuses a row that is too large to send. Only one that travels alone can be. */
    default void requireSendable(Session session, Batch rows, int row) throws SQLException {}
}
