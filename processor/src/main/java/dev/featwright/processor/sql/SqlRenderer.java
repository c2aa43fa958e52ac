package dev.featwright.processor.sql;

import dev.featwright.processor.model.ColumnType;
import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.SetModel;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What the dialects share. The feature table is always {@code f} and the source {@code s}. Lists of columns have one to
 * a line, so that a new feature is a diff of single lines.
 */
public abstract class SqlRenderer {

    final SetModel set;

    SqlRenderer(SetModel set) {
        this.set = set;
    }

    public static Map<Template, String> render(SetModel set, Dialect dialect) {
        SqlRenderer renderer = switch (dialect) {
            case SQLITE -> new SqliteRenderer(set);
            case POSTGRESQL -> new PostgresRenderer(set);
            case MARIADB -> new MariaDbRenderer(set);
            case MYSQL -> new MysqlRenderer(set);
        };
        return renderer.render();
    }

    private Map<Template, String> render() {
        Map<Template, String> sql = new EnumMap<>(Template.class);
        sql.put(Template.CREATE_TABLE, createTable());
        sql.put(Template.ADD_COLUMN, "ALTER TABLE {table} ADD COLUMN {column}");
        if (!set.indexes().isEmpty()) {
            sql.put(
                    Template.CREATE_INDEXES,
                    set.indexes().stream().map(this::createIndex).collect(Collectors.joining("\n")));
        }
        sql.put(Template.FETCH, "SELECT {inputs} FROM {source} AS s");
        sql.put(Template.INSERT, insert());
        sql.put(Template.SELECT, "SELECT\n" + lines(set.columns(), this::select) + "\nFROM {table} AS f");
        if (!set.key().isEmpty()) {
            renderKeyed(sql);
        }
        return sql;
    }

    private void renderKeyed(Map<Template, String> sql) {
        Field first = set.key().get(0);
        boolean single = set.key().size() == 1;
        String sameKey = keys(field -> stored(field) + " = " + asStored(field, source(field)), " AND ");
        sql.put(
                Template.WHERE_MISSING,
                "LEFT JOIN {table} AS f ON " + sameKey + "\nWHERE " + stored(first) + " IS NULL");
        ColumnType type = first.type();
        if (single && (type.isWhole() || type.isTemporal() || type == ColumnType.TEXT || type == ColumnType.UUID)) {
            String greatest =
                    "(SELECT " + stored(first) + " FROM {table} AS f ORDER BY " + storedOrder(first) + " DESC LIMIT 1)";
            sql.put(Template.WHERE_AFTER_MAX_KEY, "WHERE " + isAfter(first, greatest));
        }
        sql.put(Template.ORDER_BY_SOURCE_KEY, "ORDER BY " + keys(field -> order(field, source(field)), ", "));
        sql.put(Template.UPSERT, insertRows() + upsertClause());
        sql.put(Template.SELECT_KEYS, "SELECT " + keys(this::select, ", ") + " FROM {table} AS f");
        sql.put(
                Template.WHERE_KEY_IN,
                single
                        ? "WHERE " + stored(first) + " IN ({keys})"
                        : "WHERE (" + keys(this::stored, ", ") + ") IN (" + keyRows() + ")");
        if (single && type.isWhole()) {
            sql.put(Template.WHERE_KEY_BETWEEN, "WHERE " + stored(first) + " BETWEEN ? AND ?");
        }
        sql.put(Template.ORDER_BY_KEY, "ORDER BY " + keys(this::storedOrder, ", "));
        sql.put(Template.DELETE, "DELETE FROM {table} WHERE " + keys(field -> name(field) + " = ?", " AND "));
    }

    abstract String columnType(Field field);

    /** A source's value in the form in which it equals a stored key exactly. */
    abstract String asStored(Field key, String value);

    /** What a composite key is looked up in. */
    abstract String keyRows();

    String name(Field field) {
        return '"' + field.column().replace("\"", "\"\"") + '"';
    }

    /** A source's value in the form that sorts as the stored key does. */
    String order(Field key, String value) {
        return asStored(key, value);
    }

    String storedOrder(Field key) {
        return stored(key);
    }

    String isAfter(Field key, String greatest) {
        return asStored(key, source(key)) + " > " + greatest;
    }

    /** A stored column in the form that drivers read exactly. */
    String select(Field field) {
        return stored(field);
    }

    String tableOptions() {
        return "";
    }

    String createIndex(List<Field> columns) {
        return "CREATE INDEX {index} ON {table} (" + join(columns, this::name, ", ") + ")";
    }

    String insert() {
        return insertRows();
    }

    String upsertClause() {
        String conflict = "\nON CONFLICT (" + keys(this::name, ", ") + ") DO ";
        return set.features().isEmpty()
                ? conflict + "NOTHING"
                : conflict + "UPDATE SET\n"
                        + lines(set.featureFields(), field -> name(field) + " = excluded." + name(field));
    }

    final String stored(Field field) {
        return "f." + name(field);
    }

    final String source(Field key) {
        return "{s." + key.column() + "}";
    }

    final String keys(Function<Field, String> render, String separator) {
        return join(set.key(), render, separator);
    }

    static String join(List<Field> fields, Function<Field, String> render, String separator) {
        return fields.stream().map(render).collect(Collectors.joining(separator));
    }

    static String lines(List<Field> fields, Function<Field, String> render) {
        return "  " + join(fields, render, ",\n  ");
    }

    private String insertRows() {
        return "INSERT INTO {table} (\n" + lines(set.columns(), this::name) + "\n) VALUES {rows}";
    }

    /** Features take NULL, since one that is added later has no value in the rows that are already there. */
    private String createTable() {
        String columns = lines(
                set.columns(),
                field -> (name(field) + " " + columnType(field)).stripTrailing()
                        + (set.key().contains(field) ? " NOT NULL" : ""));
        String primaryKey = set.key().isEmpty() ? "" : ",\n  PRIMARY KEY (" + keys(this::name, ", ") + ")";
        return "CREATE TABLE {table} (\n" + columns + primaryKey + "\n)" + tableOptions();
    }
}
