package dev.featwright.runtime.internal.db.sqlite;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.db.CurrentRow;
import dev.featwright.runtime.internal.db.KeyMatch;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.SqlKind;
import dev.featwright.runtime.internal.sql.Placeholders;
import dev.featwright.runtime.internal.sql.SourceSql;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.StandardSql;
import dev.featwright.runtime.internal.value.Conversions;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** In SQLite each value has its own type, so each is asked for it: {@code getLong} would read 1.5 as 1 and text as 0. */
final class SqliteReader implements Reader {

    /** What SQLite appends to a subquery's second column of one name. */
    private static final Pattern REPEAT_MARK = Pattern.compile(":\\d+$");

    /** What the driver gives for bytes that are not UTF-8, which would make different keys equal. */
    static final char REPLACEMENT = 0xFFFD;

    private static final Pattern SCAN = Pattern.compile("SCAN .*");
    private static final Pattern SEARCH_BY_ROW_ID =
            Pattern.compile("SEARCH .* USING INTEGER PRIMARY KEY \\(rowid=\\?\\)");

    private static final CellReader CELL = (rows, index, vector, row) -> {
        Object value = rows.getObject(index);
        if (value instanceof Double real) {
            if (vector.type() == ValueType.TEXT) {
                vector.setObject(row, rows.getString(index));
            } else {
                Conversions.putDouble(vector, row, real);
            }
        } else if (value instanceof Number whole) {
            Conversions.putLong(vector, row, whole.longValue());
        } else if (value instanceof String text && vector.type() == ValueType.TEXT && text.indexOf(REPLACEMENT) >= 0) {
            Conversions.put(vector, row, rows.getBytes(index));
        } else {
            Conversions.put(vector, row, value);
        }
    };

    @Override
    public DescribedSource describe(Session session, SourceSql source) throws SQLException {
        try (PreparedStatement query =
                session.prepare(source.inside(StandardSql.DESCRIBE_SOURCE).text())) {
            Reader.requireParameters(query, source);
            ResultSetMetaData metadata = query.getMetaData();
            List<SourceColumn> columns = new ArrayList<>();
            for (int i = 1; i <= metadata.getColumnCount(); i++) {
                String name = metadata.getColumnLabel(i);
                String label = REPEAT_MARK.matcher(name).replaceFirst("");
                columns.add(new SourceColumn(label, "s." + Sqlite.SYNTAX.quote(name), java.sql.Types.OTHER, "", 0));
            }
            return new DescribedSource(source, columns);
        }
    }

    @Override
    public Input input(SourceColumn column, ValueType type) {
        boolean oneSpelling = type.isWhole() || type == ValueType.TEXT;
        return new Input(column.reference(), SqlKind.ANY, CELL, oneSpelling ? KeyMatch.EXACT : KeyMatch.PARTIAL);
    }

    /** Only a row id is. It is one if a test of the column turns a plain scan into a search by row id. */
    @Override
    public boolean holdsIntegers(Session session, SourceSql source, SourceColumn column) throws SQLException {
        return SCAN.matcher(plan(session, source, "1")).matches()
                && SEARCH_BY_ROW_ID
                        .matcher(plan(session, source, column.reference()))
                        .matches();
    }

    private static String plan(Session session, SourceSql source, String tested) throws SQLException {
        String text =
                Placeholders.fill(SqliteSql.PLAN_OF_TEST.text(), Map.of("source", source.relation(), "tested", tested));
        return String.join("\n", session.list(new Sql(text, source.parameters()), row -> row.getString("detail")));
    }

    @Override
    public CellReader stored(ValueType type) {
        return CELL;
    }

    /** Every column has the same reader, so {@code cells} can be passed over for a quicker one. */
    @Override
    public void read(ResultSet rows, CellReader[] cells, Batch batch, int most) throws SQLException {
        Statement statement = rows.getStatement();
        if (statement != null && SqliteCells.canRead(statement)) {
            SqliteCells.read(statement, rows, CELL, batch, most);
        } else {
            Reader.super.read(rows, cells, batch, most);
        }
    }

    @Override
    public <T> T withValues(ResultSet rows, CurrentRow.Work<T> work) throws SQLException {
        Statement statement = rows.getStatement();
        return statement != null && SqliteCells.canRead(statement)
                ? SqliteCells.withValues(statement, rows, CELL, work)
                : Reader.super.withValues(rows, work);
    }

    @Override
    public ResultSet query(PreparedStatement statement, int columns) throws SQLException {
        return SqliteCells.canRead(statement) ? SqliteCells.queryUnnamed(statement, columns) : statement.executeQuery();
    }

    /** Rows are always read one by one. */
    @Override
    public void stream(Statement statement, int rows) {}
}
