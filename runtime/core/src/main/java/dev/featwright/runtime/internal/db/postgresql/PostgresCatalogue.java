package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.db.Catalogue;
import dev.featwright.runtime.internal.db.Home;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.SqlType;
import dev.featwright.runtime.internal.db.StoredColumn;
import dev.featwright.runtime.internal.db.StoredIndex;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.sql.TableName;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;

final class PostgresCatalogue implements Catalogue {

    private record Found(StoredColumn column, StoredTable.Kind kind) {}

    @Override
    public Optional<StoredTable> table(Session session, TableName name) throws SQLException {
        String quoted = Postgres.SYNTAX.quote(name);
        List<Found> found = session.list(PostgresSql.COLUMNS.with(quoted), row -> new Found(column(row), kind(row)));
        if (found.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new StoredTable(
                found.get(0).kind(),
                found.stream().map(Found::column).toList(),
                StoredIndex.read(session, PostgresSql.INDEXES.with(quoted))));
    }

    @Override
    public Optional<String> definition(Session session, TableName name) throws SQLException {
        List<String> found =
                session.listPrepared(PostgresSql.DEFINITION.with(Postgres.SYNTAX.quote(name)), row -> row.getString(1));
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
    }

    @Override
    public Home home(Session session, TableName name) throws SQLException {
        return Home.read(session, PostgresSql.HOME.with(name.schema(), Postgres.SYNTAX.quote(name)), name);
    }

    @Override
    public Optional<String> identity(Session session) throws SQLException {
        return Optional.of(session.text(PostgresSql.IDENTITY.with()));
    }

    private static StoredTable.Kind kind(ResultSet row) throws SQLException {
        if (!row.getBoolean(7)) {
            return StoredTable.Kind.OTHER;
        }
        return row.getBoolean(8) ? StoredTable.Kind.ROW_SECURED : StoredTable.Kind.TABLE;
    }

    private static StoredColumn column(ResultSet row) throws SQLException {
        String type = row.getString(2);
        boolean generated = row.getBoolean(5);
        return new StoredColumn(
                row.getString(1),
                generated ? StoredColumn.GENERATED : type,
                "",
                column -> !generated && holds(SqlType.parse(type), column),
                row.getBoolean(6),
                row.getBoolean(3),
                row.getBoolean(4));
    }

    private static boolean holds(SqlType stored, Column column) {
        ValueType type = column.type();
        boolean microseconds = stored.size(0, 6) == 6;
        return switch (stored.name()) {
            case "boolean" -> type == ValueType.BOOLEAN;
            case "smallint" -> SqlType.holdsWhole(column, ValueType.SHORT);
            case "integer" -> SqlType.holdsWhole(column, ValueType.INT);
            case "bigint" -> SqlType.holdsWhole(column, ValueType.LONG);
            case "real" -> type == ValueType.FLOAT;
            case "double precision" -> type == ValueType.FLOAT || type == ValueType.DOUBLE;
            case "numeric" -> stored.holdsDecimal(column);
            case "text", "character varying" -> SqlType.holdsText(column, stored.size(0, Column.UNBOUNDED));
            case "uuid" -> type == ValueType.UUID;
            case "bytea" -> type == ValueType.BYTES;
            case "date" -> type == ValueType.DATE;
            case "time without time zone" -> type == ValueType.TIME && microseconds;
            case "timestamp without time zone" -> type == ValueType.DATE_TIME && microseconds;
            case "timestamp with time zone" -> type == ValueType.INSTANT && microseconds;
            case "interval" -> type == ValueType.DURATION && microseconds;
            case "real[]" -> type == ValueType.FLOAT_ARRAY;
            case "double precision[]" -> type == ValueType.DOUBLE_ARRAY;
            default -> false;
        };
    }
}
