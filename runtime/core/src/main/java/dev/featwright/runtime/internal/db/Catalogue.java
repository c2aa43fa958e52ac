package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.internal.sql.TableName;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;

/** Reads what a database says about itself. */
public interface Catalogue {

    /** Where a table is or would be created, and the {@code featwright_} tables there. */
    Home home(Session session, TableName name) throws SQLException;

    Optional<StoredTable> table(Session session, TableName name) throws SQLException;

    /**
     * A text that is cheap to read and settles all that decides whether a table fits: tables of one name and one
     * definition are alike, in whichever database. Empty where there is no such table, or no such text.
     *
     * @param name as {@link #home} gives it
     */
    Optional<String> definition(Session session, TableName name) throws SQLException;

    /** What a prepared statement goes on looking names up in after the connection has left it. Asks the driver alone. */
    default String namespace(Connection connection) throws SQLException {
        return "";
    }

    /**
     * Equal for two connections only if a table's name means the same table to both, with the same rights. Empty where
     * no second connection can share the work.
     */
    Optional<String> identity(Session session) throws SQLException;

    /** With auto-commit off: whether no transaction has begun yet, and a savepoint would not begin one. */
    default boolean awaitsTransaction(Session session) throws SQLException {
        return false;
    }
}
