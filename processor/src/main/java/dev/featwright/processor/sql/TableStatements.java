package dev.featwright.processor.sql;

import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.TableModel;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The statements that concern one table alone. */
record TableStatements(SqlRenderer dialect, TableModel table) {

    Map<Template, String> forEvents() {
        Map<Template, String> sql = new EnumMap<>(Template.class);
        sql.put(Template.CREATE_TABLE, createTable());
        sql.put(Template.INSERT, dialect.insert(table));
        if (table.key().isEmpty()) {
            return sql;
        }
        Field first = table.key().get(0);
        boolean single = table.key().size() == 1;
        sql.put(Template.SELECT_KEYS, "SELECT " + keys(dialect::select, ", ") + " FROM {table} AS f");
        sql.put(
                Template.WHERE_KEY_IN,
                single
                        ? "WHERE " + dialect.stored(first) + " IN ({keys})"
                        : "WHERE (" + keys(dialect::stored, ", ") + ") IN (" + dialect.keyRows() + ")");
        if (single && first.type().isWhole()) {
            sql.put(Template.WHERE_KEY_BETWEEN, "WHERE " + dialect.stored(first) + " BETWEEN ? AND ?");
        }
        sql.put(Template.DELETE, "DELETE FROM {table} WHERE " + keys(field -> dialect.name(field) + " = ?", " AND "));
        return sql;
    }

    /** A feature table needs all that, and more. */
    Map<Template, String> forFeatures() {
        Map<Template, String> sql = forEvents();
        sql.put(Template.ADD_COLUMN, "ALTER TABLE {table} ADD COLUMN {column}");
        if (!table.indexes().isEmpty()) {
            sql.put(
                    Template.CREATE_INDEXES,
                    table.indexes().stream().map(dialect::createIndex).collect(Collectors.joining("\n")));
        }
        sql.put(
                Template.SELECT,
                "SELECT\n" + SqlRenderer.lines(table.columns(), dialect::select) + "\nFROM {table} AS f");
        if (!table.key().isEmpty()) {
            sql.put(Template.UPSERT, dialect.insertRows(table) + dialect.upsertClause(table));
            sql.put(Template.ORDER_BY_KEY, "ORDER BY " + keys(dialect::storedOrder, ", "));
        }
        return sql;
    }

    /** Other columns take NULL, since one that is added later has no value in the rows that are already there. */
    private String createTable() {
        String columns = SqlRenderer.lines(table.columns(), field -> {
            boolean inKey = table.key().contains(field);
            return (dialect.name(field) + " " + dialect.columnType(field, inKey)).stripTrailing()
                    + (inKey ? " NOT NULL" : "");
        });
        String primaryKey = table.key().isEmpty() ? "" : ",\n  PRIMARY KEY (" + keys(dialect::name, ", ") + ")";
        return "CREATE TABLE {table} (\n" + columns + primaryKey + "\n)" + dialect.tableOptions();
    }

    private String keys(Function<Field, String> render, String separator) {
        return SqlRenderer.join(table.key(), render, separator);
    }
}
