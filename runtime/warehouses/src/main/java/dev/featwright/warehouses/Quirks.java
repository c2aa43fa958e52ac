package dev.featwright.warehouses;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.temporal.Temporal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a driver falls short of JDBC 4.2: none of the four gives and takes {@code java.time} values exactly. */
interface Quirks {

    /** A column of dates or times, with the JDBC type that stands for the class of its values. */
    record TimeColumn(int jdbcType, Cell cell) {}

    /** A column's value in the current row. */
    @FunctionalInterface
    interface Cell {
        @Nullable
        Temporal read() throws SQLException;
    }

    /** Empty for a column that holds no date or time. */
    Optional<TimeColumn> timeColumn(ResultSet rows, int column) throws SQLException;

    /** Whether the driver's text for a column is not its value. */
    default boolean garblesText(ResultSetMetaData columns, int column) throws SQLException {
        return false;
    }

    /** Runs a query that has no values. */
    default boolean execute(Statement statement, String sql) throws SQLException {
        return statement.execute(sql);
    }

    default void bind(PreparedStatement statement, String sql, int index, @Nullable Object value) throws SQLException {
        statement.setObject(index, Times.asText(value));
    }
}
