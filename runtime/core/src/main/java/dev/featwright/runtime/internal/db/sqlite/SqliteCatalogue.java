package dev.featwright.runtime.internal.db.sqlite;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.db.Catalogue;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.StoredColumn;
import dev.featwright.runtime.internal.db.StoredIndex;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.sql.Sql;
import dev.featwright.runtime.internal.sql.TableName;
import dev.featwright.runtime.internal.value.Decimals;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

final class SqliteCatalogue implements Catalogue {

    /** The catalogue drops the parentheses that any other default needs. Inside them these would name a column. */
    private static final Pattern TOKEN = Pattern.compile("\\w+|\"[^\"]*\"");

    private record Located(String schema, String type) {}

    @Override
    public Optional<StoredTable> table(Session session, TableName name) throws SQLException {
        List<Located> found = session.list(
                SqliteSql.TABLE.with(name.name(), name.schema()),
                row -> new Located(row.getString(1), row.getString(2)));
        if (found.isEmpty()) {
            return Optional.empty();
        }
        Located table = found.get(0);
        return Optional.of(new StoredTable(
                table.type().equals("table") ? StoredTable.Kind.TABLE : StoredTable.Kind.OTHER,
                session.list(SqliteSql.COLUMNS.with(name.name(), table.schema()), SqliteCatalogue::column),
                StoredIndex.read(session, SqliteSql.INDEXES.with(name.name(), table.schema()))));
    }

    @Override
    public Optional<String> definition(Session session, TableName name) throws SQLException {
        Sql query = Sql.of(SqliteSql.DEFINITION.fill("schema", Sqlite.SYNTAX.qualifier(name)), name.name());
        return Optional.ofNullable(
                session.listPrepared(query, row -> row.getString(1)).get(0));
    }

    @Override
    public Home home(Session session, TableName name) throws SQLException {
        return Home.read(session, SqliteSql.HOME.with(name.schema(), name.name()), name);
    }

    @Override
    public Optional<String> identity(Session session) throws SQLException {
        List<String> files = session.list(SqliteSql.FILES.with(), row -> row.getString(1) + "=" + row.getString(2));
        boolean inMemory = files.stream().anyMatch(file -> file.endsWith("="));
        boolean exclusive = session.text(SqliteSql.GET_LOCKING_MODE.with()).equals("exclusive")
                || (session.connection().getMetaData().getDriverName().equals(SqliteDriver.NAME)
                        && SqliteDriver.beginsExclusively(session.connection()));
        return inMemory || exclusive ? Optional.empty() : Optional.of(files.toString());
    }

    private static StoredColumn column(ResultSet row) throws SQLException {
        String type = row.getString(2);
        String fallback = row.getString(7);
        boolean generated = row.getBoolean(5);
        return new StoredColumn(
                row.getString(1),
                generated ? StoredColumn.GENERATED : type,
                fallback == null
                        ? ""
                        : " DEFAULT " + (TOKEN.matcher(fallback).matches() ? fallback : "(" + fallback + ")"),
                column -> !generated && holds(type.toUpperCase(Locale.ROOT), column),
                row.getBoolean(6),
                row.getBoolean(3),
                row.getBoolean(4));
    }

    /** SQLite converts values to a column's affinity, which these words in its type decide, in this order. */
    private static boolean holds(String declared, Column column) {
        ValueType type = column.type();
        boolean integer = type.isWhole() || type == ValueType.BOOLEAN || type == ValueType.DURATION;
        boolean real = type.storage() == ValueType.Storage.DOUBLES;
        boolean bytes = type == ValueType.BYTES || type == ValueType.FLOAT_ARRAY || type == ValueType.DOUBLE_ARRAY;
        boolean shortDecimal = type == ValueType.DECIMAL && column.precision() <= Decimals.DOUBLE_DIGITS;
        if (declared.contains("INT")) {
            return integer;
        } else if (Stream.of("CHAR", "CLOB", "TEXT").anyMatch(declared::contains)) {
            return type == ValueType.TEXT || type == ValueType.UUID || type.isTemporal();
        } else if (declared.isEmpty()) {
            return true;
        } else if (declared.contains("BLOB")) {
            return bytes || type == ValueType.DECIMAL;
        } else if (Stream.of("REAL", "FLOA", "DOUB").anyMatch(declared::contains)) {
            return real;
        }
        return integer || real || shortDecimal || type == ValueType.UUID || type.isTemporal();
    }
}
