package dev.featwright.processor.sql;

import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.TableModel;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The statements that concern one table alone. */
record TableStatements(SqlRenderer dialect, TableModel table) {

    static final String ADD_COLUMN = "ALTER TABLE {table} ADD COLUMN {column}";

    /** Events are also deleted by the row that they went into, which their one index is on. */
    Map<Template, String> forEvents() {
        Map<Template, String> sql = common();
        sql.put(Template.SELECT, select());
        sql.put(Template.DELETE, delete(table.key()));
        sql.put(Template.DELETE_HISTORY, delete(table.indexes().get(0)));
        sql.put(Template.WHERE_ROW_BETWEEN, whereBetween(table.indexes().get(0)));
        return sql;
    }

    /** The dictionary of a fact set is only ever filled. */
    Map<Template, String> forDictionary() {
        Map<Template, String> sql = forFeatures();
        sql.keySet().retainAll(Set.of(Template.CREATE_TABLE, Template.ADD_COLUMN, Template.INSERT));
        return sql;
    }

    private String select() {
        return "SELECT\n" + SqlRenderer.lines(table.columns(), dialect::select) + "\nFROM {table} AS f";
    }

    private String delete(List<Field> by) {
        return "DELETE FROM {table} WHERE " + SqlRenderer.join(by, field -> dialect.name(field) + " = ?", " AND ");
    }

    private Map<Template, String> common() {
        Map<Template, String> sql = new EnumMap<>(Template.class);
        sql.put(Template.CREATE_TABLE, createTable());
        if (!table.indexes().isEmpty()) {
            sql.put(
                    Template.CREATE_INDEXES,
                    table.indexes().stream().map(dialect::createIndex).collect(Collectors.joining("\n")));
        }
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
        sql.put(Template.WHERE_KEY_BETWEEN, whereBetween(table.key()));

        if (single && first.type().isWhole()) {
            sql.put(Template.SELECT_SPAN, span(dialect.name(first)));
        }
        return sql;
    }

    private String whereBetween(List<Field> columns) {
        Field first = columns.get(0);
        String range = columns.size() == 1
                ? dialect.stored(first) + " BETWEEN " + SqlRenderer.bound("first", first) + " AND "
                        + SqlRenderer.bound("last", first)
                : dialect.isBetween(columns);
        return "WHERE " + range + "\nORDER BY " + SqlRenderer.join(columns, dialect::stored, ", ") + " LIMIT ?";
    }

    /** A gap among the first keys spares the count. */
    private static String span(String key) {
        return """
                SELECT (SELECT min(%1$s) FROM {table}), (SELECT max(%1$s) FROM {table}),
                CASE WHEN (SELECT %1$s FROM {table} ORDER BY 1 LIMIT 1 OFFSET 1000) - 1000
                  > (SELECT min(%1$s) FROM {table}) THEN 0 ELSE (SELECT count(*) FROM {table}) END""".formatted(key);
    }

    Map<Template, String> forFeatures() {
        Map<Template, String> sql = common();
        sql.put(Template.ADD_COLUMN, ADD_COLUMN);
        sql.put(Template.SELECT, select());
        if (!table.key().isEmpty()) {
            sql.put(Template.DELETE, delete(table.key()));
            dialect.addKey(table.key()).ifPresent(statement -> sql.put(Template.ADD_KEY, statement));
            sql.put(Template.UPDATE, dialect.update(table));
            sql.put(Template.ORDER_BY_KEY, "ORDER BY " + keys(dialect::storedOrder, ", "));
        }
        return sql;
    }

    /** Other columns take NULL, since one that is added later has no value in the rows that are already there. */
    private String createTable() {
        String columns = SqlRenderer.lines(
                table.columns(), field -> dialect.column(field, table.key().contains(field)));
        String primaryKey = table.key().isEmpty() ? "" : ",\n  PRIMARY KEY (" + keys(dialect::name, ", ") + ")";
        return "CREATE TABLE {table} (\n" + columns + primaryKey + "\n)" + dialect.tableOptions();
    }

    private String keys(Function<Field, String> render, String separator) {
        return SqlRenderer.join(table.key(), render, separator);
    }
}
