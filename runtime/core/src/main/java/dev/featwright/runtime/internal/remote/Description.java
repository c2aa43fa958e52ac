package dev.featwright.runtime.internal.remote;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.db.SqlKind;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** Finds a type for each column of a result, from all its rows. */
public final class Description {

    private Description() {}

    /**
     * Reads the result to its end.
     *
     * @param kinds what a run takes a column for, where its database is a known one
     */
    public static Schema of(ResultSet rows, Function<Reader.SourceColumn, Optional<SqlKind>> kinds)
            throws SQLException {
        List<SqlColumn> columns = columns(rows, kinds);
        while (rows.next()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new Failure(Stage.FETCH, "Reading the source was interrupted.");
            }
            for (SqlColumn column : columns) {
                column.narrow(rows);
            }
        }
        return new Schema(columns.stream().map(SqlColumn::result).toList());
    }

    public static List<SqlColumn> columns(ResultSet rows, Function<Reader.SourceColumn, Optional<SqlKind>> kinds)
            throws SQLException {
        List<SqlColumn> columns = new ArrayList<>();
        for (Reader.SourceColumn column : Reader.SourceColumn.of(rows.getMetaData(), UnaryOperator.identity())) {
            columns.add(new SqlColumn(rows.getMetaData(), columns.size() + 1, kinds.apply(column)));
        }
        return columns;
    }
}
