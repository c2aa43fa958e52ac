package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.db.CellReader;
import dev.featwright.runtime.internal.db.KeyMatch;
import dev.featwright.runtime.internal.db.Reader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.SqlKind;
import dev.featwright.runtime.internal.sql.SourceSql;
import dev.featwright.runtime.internal.sql.StandardSql;
import dev.featwright.runtime.internal.value.Conversions;
import java.sql.JDBCType;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.UUID;

/**
 * Has the server convert what drivers get wrong: they move times between zones, read zero dates as NULL and any
 * TINYINT(1) as a boolean, and get a FLOAT with only six digits.
 */
final class MysqlReader implements Reader {

    private static final int DUPLICATE_COLUMN_NAME = 1060;

    /** A double of a smaller scale is rounded to it as text, and not in binary. So the server always makes it text. */
    private static final int NO_FIXED_DECIMALS = 31;

    private static final CellReader DECIMAL =
            (rows, index, vector, row) -> Conversions.put(vector, row, rows.getBigDecimal(index));

    private static final CellReader WIDENED_FLOAT = (rows, index, vector, row) -> {
        float value = (float) rows.getDouble(index);
        Conversions.put(vector, row, rows.wasNull() ? null : value);
    };

    @Override
    public DescribedSource describe(Session session, SourceSql source) throws SQLException {
        MysqlEncoding.requireUnicode(session);
        if (!source.parameters().isEmpty()) {
            try (PreparedStatement query = session.prepare(MysqlSql.BARE_SOURCE.fill("source", source.query()))) {
                Reader.requireParameters(query, source);
            }
        }
        try (Statement query = session.open(source.inside(StandardSql.DESCRIBE_SOURCE), statement -> {});
                ResultSet rows = query.getResultSet()) {
            return new DescribedSource(source, SourceColumn.of(rows.getMetaData(), Mysql.SYNTAX::quote));
        } catch (SQLException e) {
            if (e.getErrorCode() != DUPLICATE_COLUMN_NAME) {
                throw e;
            }
            return describeByPosition(session, source);
        }
    }

    /** A join's {@code SELECT *} may repeat a name, which a derived table may not. */
    private DescribedSource describeByPosition(Session session, SourceSql source) throws SQLException {
        List<SourceColumn> columns = new ArrayList<>();
        StringJoiner names = new StringJoiner(", ");
        try (PreparedStatement query = session.prepare(MysqlSql.BARE_SOURCE.fill("source", source.query()))) {
            for (SourceColumn column : SourceColumn.of(query.getMetaData(), Mysql.SYNTAX::quote)) {
                String name = "c" + (columns.size() + 1);
                names.add(name);
                columns.add(new SourceColumn(
                        column.label(), "s." + name, column.jdbcType(), column.typeName(), column.scale()));
            }
        }
        String relation = "(WITH featwright_source (" + names + ") AS "
                + keepingOrder(source).relation() + " SELECT * FROM featwright_source)";
        return new DescribedSource(new SourceSql(relation, source.parameters(), source.ordered(), true), columns);
    }

    /** A derived table's ORDER BY is dropped unless it has a LIMIT. */
    @Override
    public SourceSql keepingOrder(SourceSql source) {
        return source.ordered() && !source.limited() ? source.withLimit(Long.MAX_VALUE, Mysql.SYNTAX) : source;
    }

    /** A LIMIT overrides {@code sql_select_limit}, and takes no round trip. */
    @Override
    public String uncut(String query) {
        return query + " LIMIT " + Long.MAX_VALUE;
    }

    @Override
    public Input input(SourceColumn column, ValueType type) {
        SqlKind kind = kind(column);
        String reference = column.reference();
        if (kind == SqlKind.BYTES) {
            return new Input(reference, kind, CellReader.BYTES, KeyMatch.NONE);
        }
        boolean exact = kind.comparesWith(type)
                || (kind == SqlKind.TEXT && (type == ValueType.TEXT || type == ValueType.UUID))
                || (kind == SqlKind.INTEGER && (type == ValueType.BOOLEAN || type == ValueType.DURATION));
        KeyMatch match = exact ? KeyMatch.EXACT : KeyMatch.NONE;
        if (column.typeName().equals("bit")) {
            // As text a BIT is raw bytes, and as a number it may pass the range of a long.
            return new Input("CAST(" + reference + " + 0 AS CHAR)", kind, CellReader.TEXT, match);
        }
        String asText = "CONVERT(" + reference + " USING utf8mb4)";
        if (type == ValueType.TEXT) {
            return new Input(asText, kind, CellReader.TEXT, KeyMatch.EXACT);
        }
        return switch (kind) {
            case INTEGER -> new Input(reference + " + 0", kind, CellReader.LONG, match);
            case DECIMAL -> new Input(reference, kind, DECIMAL, match);
            case REAL ->
                column.typeName().startsWith("float")
                        ? new Input("CAST(" + reference + " AS DOUBLE)", kind, WIDENED_FLOAT, match)
                        : column.scale() < NO_FIXED_DECIMALS
                                ? new Input(asText, kind, CellReader.TEXT, match)
                                : new Input(reference, kind, CellReader.DOUBLE, match);
            default -> new Input(asText, kind, CellReader.TEXT, match);
        };
    }

    @Override
    public CellReader stored(ValueType type) {
        return switch (type) {
            case BOOLEAN, BYTE, SHORT, INT, LONG, DURATION -> CellReader.LONG;
            case FLOAT, DOUBLE -> CellReader.DOUBLE;
            case DECIMAL -> DECIMAL;
            case TEXT, UUID, DATE, TIME, DATE_TIME, INSTANT -> CellReader.TEXT;
            case BYTES, FLOAT_ARRAY, DOUBLE_ARRAY -> CellReader.BYTES;
        };
    }

    /** MySQL's driver streams only when it is given this one fetch size, which MariaDB's refuses. */
    @Override
    public void stream(Statement statement, int rows) throws SQLException {
        statement.setFetchSize(Mysql.isMariaDbDriver(statement.getConnection()) ? rows : Integer.MIN_VALUE);
    }

    private static SqlKind kind(SourceColumn column) {
        if (column.typeName().equals("year")) {
            return SqlKind.INTEGER;
        }
        return switch (JDBCType.valueOf(column.jdbcType())) {
            case BIGINT -> column.typeName().contains("unsigned") ? SqlKind.DECIMAL : SqlKind.INTEGER;
            case BIT, BOOLEAN, TINYINT, SMALLINT, INTEGER -> SqlKind.INTEGER;
            case DECIMAL, NUMERIC -> SqlKind.DECIMAL;
            case REAL, FLOAT, DOUBLE -> SqlKind.REAL;
            case BINARY, VARBINARY, LONGVARBINARY, BLOB ->
                column.typeName().equals("bit") ? SqlKind.INTEGER : SqlKind.BYTES;
            case DATE -> SqlKind.DATE;
            case TIME -> SqlKind.TIME;
            case TIMESTAMP -> SqlKind.TIMESTAMP;
            case NULL -> SqlKind.ANY;
            default -> SqlKind.TEXT;
        };
    }
}
