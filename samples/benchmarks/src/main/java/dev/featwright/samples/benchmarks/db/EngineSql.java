package dev.featwright.samples.benchmarks.db;

import dev.featwright.testservers.Engine;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Hand-written SQL, for one engine. */
public record EngineSql(Engine engine) {

    public String createTable(String table, List<Column> columns) {
        return "CREATE TABLE " + table + " (" + each(columns, ", ", column -> column.name() + " " + type(column.type()))
                + ", PRIMARY KEY (" + columns.get(0).name() + "))";
    }

    public String insert(String table, List<Column> columns) {
        return "INSERT INTO " + table + " (" + Column.names(columns) + ") VALUES (" + each(columns, ", ", column -> "?")
                + ")";
    }

    /** It skips rows that are unchanged, as MariaDB and MySQL do without being told. */
    public String upsert(String table, List<Column> columns) {
        List<Column> values = columns.subList(1, columns.size());
        return insert(table, columns)
                + switch (engine) {
                    case SQLITE, POSTGRESQL ->
                        " ON CONFLICT (" + columns.get(0).name() + ") DO UPDATE SET "
                                + each(values, ", ", column -> column.name() + " = excluded." + column.name())
                                + " WHERE " + differ(table, "excluded", values);
                    case MARIADB, MYSQL ->
                        " ON DUPLICATE KEY UPDATE "
                                + each(values, ", ", column -> column.name() + " = VALUES(" + column.name() + ")");
                };
    }

    /** Each engine's faster spelling of "source row s is not in the table". */
    public String whereMissing(String table, String key) {
        return switch (engine) {
            case POSTGRESQL -> " WHERE NOT EXISTS (SELECT 1 FROM %1$s f WHERE f.%2$s = s.%2$s)".formatted(table, key);
            case SQLITE, MARIADB, MYSQL ->
                " LEFT JOIN %1$s f ON f.%2$s = s.%2$s WHERE f.%2$s IS NULL".formatted(table, key);
        };
    }

    /** Whether two rows differ in one of the columns. NULL equals NULL. */
    String differ(String left, String right, List<Column> columns) {
        String test = switch (engine) {
            case SQLITE -> "%1$s.%3$s IS NOT %2$s.%3$s";
            case POSTGRESQL -> "%1$s.%3$s IS DISTINCT FROM %2$s.%3$s";
            case MARIADB, MYSQL -> "NOT (%1$s.%3$s <=> %2$s.%3$s)";
        };
        return each(columns, " OR ", column -> test.formatted(left, right, column.name()));
    }

    /** Finishes the work that writes leave for later, and refreshes the statistics. */
    List<String> settle(String table) {
        String flush = "FLUSH TABLES " + table + " FOR EXPORT";
        return switch (engine) {
            case SQLITE -> List.of();
            case POSTGRESQL -> List.of("VACUUM (ANALYZE) " + table, "CHECKPOINT");
            // The first statement waits for the purge of old row versions, and changes no setting.
            case MARIADB ->
                List.of("SET GLOBAL innodb_max_purge_lag_wait = 0", "ANALYZE TABLE " + table, flush, "UNLOCK TABLES");
            case MYSQL -> List.of("ANALYZE TABLE " + table, flush, "UNLOCK TABLES");
        };
    }

    /** The driver's options for fast batches of upserts. */
    public String upsertOptions() {
        return switch (engine) {
            case SQLITE -> "jdbc.get_generated_keys=false";
            case POSTGRESQL -> "reWriteBatchedInserts=true";
            case MARIADB, MYSQL -> "rewriteBatchedStatements=true";
        };
    }

    /** The same for plain inserts, which MariaDB's driver can send by a bulk protocol. */
    public String insertOptions() {
        return engine == Engine.MARIADB ? "useBulkStmtsForInserts=true" : upsertOptions();
    }

    /** The driver's options for statements outside batches: prepared on the server, with binary results. */
    public String preparedOptions() {
        return switch (engine) {
            case SQLITE -> upsertOptions();
            case POSTGRESQL -> "prepareThreshold=-1";
            case MARIADB, MYSQL -> "useServerPrepStmts=true";
        };
    }

    /** A fetch size that streams rows. MySQL's driver takes only this odd one. */
    public int fetchSize(int rows) {
        return engine == Engine.MYSQL ? Integer.MIN_VALUE : rows;
    }

    private String type(Type type) {
        return switch (type) {
            // In SQLite only a key of this exact type is the row's own id.
            case LONG -> engine == Engine.SQLITE ? "INTEGER" : "BIGINT";
            case INT -> "INTEGER";
            case DOUBLE -> "DOUBLE PRECISION";
            case BOOLEAN -> "BOOLEAN";
            case MONEY -> "DECIMAL(12, 2)";
            case TIMESTAMP -> engine == Engine.POSTGRESQL ? "TIMESTAMP" : "DATETIME(6)";
            case TEXT -> "VARCHAR(32)";
            case EXACT_TEXT ->
                switch (engine) {
                    case SQLITE -> "TEXT";
                    case POSTGRESQL -> "VARCHAR(32) COLLATE \"C\"";
                    case MARIADB -> "VARCHAR(32) COLLATE utf8mb4_nopad_bin";
                    case MYSQL -> "VARCHAR(32) COLLATE utf8mb4_0900_bin";
                };
        };
    }

    private static String each(List<Column> columns, String between, Function<Column, String> text) {
        return columns.stream().map(text).collect(Collectors.joining(between));
    }
}
