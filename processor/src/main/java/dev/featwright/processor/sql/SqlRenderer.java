package dev.featwright.processor.sql;

import dev.featwright.processor.model.Dialect;
import dev.featwright.processor.model.FactSetModel;
import dev.featwright.processor.model.Field;
import dev.featwright.processor.model.SetModel;
import dev.featwright.processor.model.TableModel;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** How one dialect spells the pieces of a statement. The feature table is always {@code f} and the source {@code s}. */
public abstract class SqlRenderer {

    SqlRenderer() {}

    /** The SQL of a set's feature table. */
    public static Map<Template, String> features(SetModel set, Dialect dialect) {
        Map<Template, String> sql = new TableStatements(of(dialect), set.featureTable()).forFeatures();
        new SetStatements(of(dialect), set).addTo(sql);
        return sql;
    }

    /** The SQL of the table of events taken. */
    public static Map<Template, String> events(TableModel table, Dialect dialect) {
        return new TableStatements(of(dialect), table).forEvents();
    }

    /** The SQL that all the feature tables of a fact set share. */
    public static Map<Template, String> features(FactSetModel set, Dialect dialect) {
        SetModel stored = set.stored();
        Map<Template, String> sql = new TableStatements(of(dialect), stored.featureTable()).forFeatures();
        new SetStatements(of(dialect), stored).addForFacts(sql);
        return sql;
    }

    /** The SQL of the digests of a fact set's entities. */
    public static Map<Template, String> entities(FactSetModel set, Dialect dialect) {
        return new TableStatements(of(dialect), set.entitiesTable()).forFeatures();
    }

    /** The SQL of a fact set's dictionary. */
    public static Map<Template, String> dictionary(FactSetModel set, Dialect dialect) {
        return new TableStatements(of(dialect), set.dictionaryTable()).forDictionary();
    }

    /** The statement that adds a column outside the key, for a migration. */
    public static String addColumn(String table, Field field, Dialect dialect) {
        return TableStatements.ADD_COLUMN
                .replace("{table}", table)
                .replace("{column}", of(dialect).column(field, false));
    }

    private static SqlRenderer of(Dialect dialect) {
        return switch (dialect) {
            case SQLITE -> new SqliteRenderer();
            case POSTGRESQL -> new PostgresRenderer();
            case MARIADB -> new MariaDbRenderer();
            case MYSQL -> new MysqlRenderer();
        };
    }

    abstract String columnType(Field field, boolean inKey);

    /** A source's value in the form in which it equals a stored key exactly. */
    abstract String asStored(Field key, String value);

    /** What a composite key is looked up in. */
    abstract String keyRows();

    String column(Field field, boolean inKey) {
        return (name(field) + " " + columnType(field, inKey)).stripTrailing() + (inKey ? " NOT NULL" : "");
    }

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

    /** True at least where the source's row is newer than the stored one, and NULL where either has no time. */
    String isNewer(Field updatedAt) {
        return source(updatedAt) + " > " + stored(updatedAt);
    }

    /** True at least where the source's row is not older than the stored one. */
    String isNotOlder(Field updatedAt) {
        return source(updatedAt) + " >= " + stored(updatedAt);
    }

    String isSince(Field clock) {
        return source(clock) + " >= " + (clock.type().isDated() ? "'{since}'" : "{since}");
    }

    /** Present where a new table is to get its key after its first rows. */
    Optional<String> addKey(List<Field> key) {
        return Optional.empty();
    }

    /** Present where the database is to compare stored rows with new ones. */
    Optional<String> whereDifferent(List<Field> values) {
        return Optional.empty();
    }

    /** For a key of several columns. */
    String isBetween(List<Field> key) {
        return row(key, this::stored) + " BETWEEN " + row(key, field -> bound("first", field)) + "\n  AND "
                + row(key, field -> bound("last", field));
    }

    /** A source's key in the form that its own index sorts by. */
    String indexed(Field key) {
        return source(key);
    }

    /** True where a source's integer is NULL, or not from {@code least} to {@code greatest}. */
    String isOutsideSpan(Field key) {
        return source(key) + " < {least} OR " + source(key) + " > {greatest} OR " + source(key) + " IS NULL";
    }

    /** True where {@code table} lacks a source's integer. Empty if the database merges sorted keys by itself, or never. */
    Optional<String> isNewByMerge(Field key, String table) {
        return Optional.empty();
    }

    /** The SQL by which this database finds a delta sooner than by the join alone. */
    abstract Map<Template, String> deltaClauses(List<Field> key, Optional<Field> updatedAt, String whereNew);

    /** What a source's column is looked up in. */
    String keyList() {
        return "{keys}";
    }

    final String whereSourceKeyIn(List<Field> key) {
        return key.size() == 1
                ? "WHERE " + indexed(key.get(0)) + " IN (" + keyList() + ")"
                : "WHERE " + row(key, this::indexed) + " IN (" + keyRows() + ")";
    }

    static String row(List<Field> fields, Function<Field, String> render) {
        return "(" + join(fields, render, ", ") + ")";
    }

    static String isStale(String stamp) {
        return "coalesce(" + stamp + ", 0) NOT IN ({stamps})";
    }

    static String bound(String end, Field key) {
        return "{" + end + "." + key.column() + "}";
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

    String insert(TableModel table) {
        return insertRows(table);
    }

    String update(TableModel table) {
        return insertRows(table) + upsertClause(table);
    }

    String upsertClause(TableModel table) {
        return "\nON CONFLICT (" + join(table.key(), this::name, ", ") + ") DO UPDATE SET\n"
                + lines(table.values(), field -> name(field) + " = excluded." + name(field));
    }

    final String insertRows(TableModel table) {
        return "INSERT INTO {table} (\n" + lines(table.columns(), this::name) + "\n) VALUES {rows}";
    }

    final String stored(Field field) {
        return "f." + name(field);
    }

    final String source(Field field) {
        return "{s." + field.column() + "}";
    }

    static String join(List<Field> fields, Function<Field, String> render, String separator) {
        return fields.stream().map(render).collect(Collectors.joining(separator));
    }

    /** One column to a line, so that a new feature is a diff of single lines. */
    static String lines(List<Field> fields, Function<Field, String> render) {
        return "  " + join(fields, render, ",\n  ");
    }
}
