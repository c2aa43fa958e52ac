package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.sql.SourceSql;
import dev.featwright.runtime.internal.sql.Syntax;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Reads sources and stored rows exactly, whatever the driver's settings. */
public interface Reader {

    /** Learns a source's columns without running it. */
    DescribedSource describe(Session session, SourceSql source) throws SQLException;

    /** How to read a source's column into a component of the given type. */
    Input input(SourceColumn column, ValueType type);

    /** Whether every value of a source's column is sure to be an integer or NULL. */
    default boolean holdsIntegers(Session session, SourceSql source, SourceColumn column) throws SQLException {
        return input(column, ValueType.LONG).kind() == SqlKind.INTEGER;
    }

    /** How to read a feature table's column, as the generated SELECT gives it. */
    CellReader stored(ValueType type);

    /** Adds up to {@code most} rows to a batch. */
    default void read(ResultSet rows, CellReader[] cells, Batch batch, int most) throws SQLException {
        CellReader.readRows(rows, cells, batch, most);
    }

    /** Lends the quickest way to a result's values, for work that moves through its rows. */
    default <T> T withValues(ResultSet rows, CurrentRow.Work<T> work) throws SQLException {
        return work.apply(rows::getObject);
    }

    /** Runs a query whose columns will be read only by their positions. */
    default ResultSet query(PreparedStatement statement, int columns) throws SQLException {
        return statement.executeQuery();
    }

    /** Makes a statement give its rows a few at a time. */
    default void stream(Statement statement, int rows) throws SQLException {
        statement.setFetchSize(rows);
    }

    /** The source in a form whose ORDER BY still holds when it stands in a FROM clause. */
    default SourceSql keepingOrder(SourceSql source) {
        return source;
    }

    /** A query in a form that no setting cuts short, even outside a scope. It has no LIMIT of its own. */
    default String uncut(String query) {
        return query;
    }

    /** For drivers that would take a missing value for NULL, or pass over a spare one. */
    static void requireParameters(PreparedStatement query, SourceSql source) throws SQLException {
        int marks = query.getParameterMetaData().getParameterCount();
        if (marks != source.parameters().size()) {
            throw new SQLException("the query has " + marks + " parameters, and "
                    + source.parameters().size() + " values were given");
        }
    }

    /** A source and its columns. */
    record DescribedSource(SourceSql sql, List<SourceColumn> columns) {}

    /**
     * One column of a source.
     *
     * @param label its name in the user's query
     * @param reference how the statement around the source names it
     * @param jdbcType one of {@link java.sql.Types}
     */
    record SourceColumn(String label, String reference, int jdbcType, String typeName, int scale) {

        public static List<SourceColumn> of(ResultSetMetaData columns, UnaryOperator<String> quote)
                throws SQLException {
            List<SourceColumn> result = new ArrayList<>();
            for (int i = 1; i <= columns.getColumnCount(); i++) {
                String label = columns.getColumnLabel(i);
                String typeName = Syntax.lowerCase(columns.getColumnTypeName(i));
                result.add(new SourceColumn(
                        label, "s." + quote.apply(label), columns.getColumnType(i), typeName, columns.getScale(i)));
            }
            return result;
        }
    }

    /**
     * One component, read from a source.
     *
     * @param expression what to select
     * @param match what SQL can tell by comparing the column with a stored key
     */
    record Input(String expression, SqlKind kind, CellReader cell, KeyMatch match) {}
}
