package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.db.Catalogue;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.SqlType;
import dev.featwright.runtime.internal.db.StoredColumn;
import dev.featwright.runtime.internal.db.StoredIndex;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.TableName;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

final class MysqlCatalogue implements Catalogue {

    private static final int BYTES_PER_CHARACTER = 4;
    private static final int UUID_LENGTH = 36;
    private static final String GENERATED_KEY = "my_row_id";

    /** No right to the database, no database chosen, no such database, no right to the table, and no such table. */
    private static final Set<Integer> NOT_SHOWN = Set.of(1044, 1046, 1049, 1142, 1146);

    private final String exactCollation;

    MysqlCatalogue(String exactCollation) {
        this.exactCollation = exactCollation;
    }

    @Override
    public Optional<StoredTable> table(Session session, TableName name) throws SQLException {
        List<StoredTable.Kind> found = session.list(MysqlSql.TABLE.with(name.schema(), name.name()), row -> {
            if (!row.getBoolean(1)) {
                return StoredTable.Kind.OTHER;
            }
            return row.getBoolean(2) ? StoredTable.Kind.TABLE : StoredTable.Kind.WITHOUT_TRANSACTIONS;
        });
        if (found.isEmpty()) {
            return Optional.empty();
        }
        List<StoredColumn> columns =
                session.list(session.uncut(MysqlSql.COLUMNS.with(name.schema(), name.name())), this::column);
        List<StoredIndex> indexes =
                StoredIndex.read(session, MysqlSql.INDEXES.with(name.schema(), name.name())).stream()
                        .filter(index -> !isGeneratedKey(index, columns))
                        .toList();
        return Optional.of(new StoredTable(found.get(0), columns, indexes));
    }

    /** Some values of {@code sql_mode} hide the engine, and with it the collations. */
    @Override
    public Optional<String> definition(Session session, TableName name) throws SQLException {
        Sql query = Sql.of(MysqlSql.DEFINITION.fill("table", Mysql.SYNTAX.quote(name)));
        try {
            return Optional.of(session.list(query, row -> row.getString(2)).get(0))
                    .filter(text -> text.startsWith("CREATE TABLE ") && text.contains("\n) ENGINE="));
        } catch (SQLException e) {
            if (NOT_SHOWN.contains(e.getErrorCode())) {
                return Optional.empty();
            }
            throw e;
        }
    }

    /** A driver calls the current database by one of these words, as it is set up. */
    @Override
    public String namespace(Connection connection) throws SQLException {
        return connection.getCatalog() + "." + connection.getSchema();
    }

    @Override
    public Home home(Session session, TableName name) throws SQLException {
        return Home.read(session, session.uncut(MysqlSql.HOME.with(name.schema(), name.schema())), name);
    }

    @Override
    public Optional<String> identity(Session session) throws SQLException {
        return Optional.of(session.text(MysqlSql.IDENTITY.with()));
    }

    @Override
    public boolean awaitsTransaction(Session session) throws SQLException {
        return session.number(MysqlSql.AWAITS_TRANSACTION.with()) == 1;
    }

    /** The server numbers its column, so no row that is written can clash in it. */
    private static boolean isGeneratedKey(StoredIndex index, List<StoredColumn> visible) {
        return index.columns().equals(List.of(GENERATED_KEY))
                && visible.stream().noneMatch(column -> column.name().equals(GENERATED_KEY));
    }

    private StoredColumn column(ResultSet row) throws SQLException {
        String type = row.getString(2);
        boolean generated = row.getBoolean(5);
        String charset = row.getString(6);
        String collation = row.getString(7);
        boolean unicode = "utf8mb4".equals(charset);
        String shown = charset == null || unicode ? type : type + " CHARACTER SET " + charset;
        return new StoredColumn(
                row.getString(1),
                generated ? StoredColumn.GENERATED : shown,
                collation == null ? "" : " COLLATE " + collation,
                column -> !generated
                        && holds(SqlType.parse(type), column)
                        && (unicode || column.type() != ValueType.TEXT),
                exactCollation.equals(collation),
                row.getBoolean(3),
                row.getBoolean(4));
    }

    private static boolean holds(SqlType stored, Column column) {
        ValueType type = column.type();
        boolean microseconds = stored.size(0, 0) == 6;
        // FLOAT(7,2) and the like round.
        boolean unrounded = stored.sizes().isEmpty();
        return switch (stored.name()) {
            case "tinyint" -> type == ValueType.BOOLEAN || type == ValueType.BYTE;
            case "smallint", "mediumint" -> SqlType.holdsWhole(column, ValueType.SHORT);
            case "int" -> SqlType.holdsWhole(column, ValueType.INT);
            case "bigint" -> SqlType.holdsWhole(column, ValueType.LONG) || type == ValueType.DURATION;
            case "float" -> type == ValueType.FLOAT && unrounded;
            case "double" -> (type == ValueType.FLOAT || type == ValueType.DOUBLE) && unrounded;
            case "decimal" -> stored.holdsDecimal(column);
            case "char" -> type == ValueType.UUID && stored.size(0, 0) == UUID_LENGTH;
            case "varchar" ->
                SqlType.holdsText(column, stored.size(0, 0))
                        || (type == ValueType.UUID && stored.size(0, 0) >= UUID_LENGTH);
            case "text" -> SqlType.holdsText(column, 0xFFFF / BYTES_PER_CHARACTER);
            case "mediumtext" -> SqlType.holdsText(column, 0xFFFFFF / BYTES_PER_CHARACTER);
            case "longtext" -> type == ValueType.TEXT;
            case "uuid" -> type == ValueType.UUID;
            case "longblob" ->
                type == ValueType.BYTES || type == ValueType.FLOAT_ARRAY || type == ValueType.DOUBLE_ARRAY;
            case "date" -> type == ValueType.DATE;
            case "time" -> type == ValueType.TIME && microseconds;
            case "datetime" -> (type == ValueType.DATE_TIME || type == ValueType.INSTANT) && microseconds;
            default -> false;
        };
    }
}
