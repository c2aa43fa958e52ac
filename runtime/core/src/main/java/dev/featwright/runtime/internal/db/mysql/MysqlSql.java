package dev.featwright.runtime.internal.db.mysql;

import dev.featwright.runtime.internal.sql.FixedSql;

/** The fixed statements of MariaDB and MySQL. */
public enum MysqlSql implements FixedSql {
    TABLE("""
            SELECT t.table_type IN ('BASE TABLE', 'SYSTEM VERSIONED'), e.transactions = 'YES'
            FROM information_schema.tables AS t LEFT JOIN information_schema.engines AS e ON e.engine = t.engine
            WHERE t.table_schema = coalesce(?, database()) AND t.table_name = ?"""),
    /** Without the key that {@code sql_generate_invisible_primary_key} gives to a table that has none. */
    COLUMNS("""
            SELECT column_name, column_type, is_nullable = 'NO',
              (column_default IS NOT NULL AND (is_nullable = 'NO' OR column_default <> 'NULL')) OR extra <> '',
              coalesce(generation_expression, '') <> '', character_set_name, collation_name
            FROM information_schema.columns
            WHERE table_schema = coalesce(?, database()) AND table_name = ?
              AND NOT (column_name = 'my_row_id' AND extra LIKE '%INVISIBLE%')
            ORDER BY ordinal_position"""),
    INDEXES("""
            SELECT index_name, column_name, non_unique = 0,
              (sub_part IS NULL OR non_unique = 1) AND index_type IN ('BTREE', 'HASH'), index_name = 'PRIMARY'
            FROM information_schema.statistics
            WHERE table_schema = coalesce(?, database()) AND table_name = ?
            ORDER BY index_name, seq_in_index"""),
    DEFINITION("SHOW CREATE TABLE {table}"),
    HOME("""
            SELECT ?, table_name FROM information_schema.tables
            WHERE table_schema = coalesce(?, database()) AND table_name LIKE 'featwright%'"""),
    CREATE_STAGE("""
            CREATE TABLE {table} (
              attempt BIGINT NOT NULL, piece INT NOT NULL, bytes LONGBLOB NOT NULL, PRIMARY KEY (attempt, piece)
            ) ENGINE = InnoDB"""),

    STAGE("INSERT INTO {table} (attempt, piece, bytes) VALUES {rows}"),

    READ_COMMITTED("SET TRANSACTION ISOLATION LEVEL READ COMMITTED"),

    /** Locks the table's bookkeeping row. GET_LOCK would not end with the transaction. */
    LOCK("INSERT INTO {table} (table_key, format_version) VALUES (?, ?) ON DUPLICATE KEY UPDATE table_key = table_key"),
    /** Only MariaDB has the variable, and only MariaDB reads the comment. */
    AWAITS_TRANSACTION("SELECT 0 /*M! + (@@in_transaction = 0) */"),
    IDENTITY("SELECT concat_ws(' ', @@hostname, @@port, @@server_id, database(), current_user(), current_role())"),
    ENCODINGS(
            "SELECT @@character_set_client UNION SELECT @@character_set_connection UNION SELECT @@character_set_results"),
    GET_LARGEST_PACKET("SELECT @@max_allowed_packet"),
    GET_READING("SELECT @@time_zone, @@net_write_timeout, @@sql_select_limit, @@max_sort_length"),
    SET_READING(
            "SET SESSION time_zone = ?, net_write_timeout = ?, sql_select_limit = CAST(? AS UNSIGNED), max_sort_length = ?"),
    GET_WRITING("SELECT @@sql_mode, @@innodb_lock_wait_timeout, @@sql_select_limit, @@sql_safe_updates"),
    SET_WRITING(
            "SET SESSION sql_mode = ?, innodb_lock_wait_timeout = ?, sql_select_limit = CAST(? AS UNSIGNED), sql_safe_updates = ?"),
    GET_ALTERING("SELECT @@sql_mode, @@lock_wait_timeout"),
    SET_ALTERING("SET SESSION sql_mode = ?, lock_wait_timeout = ?"),
    /** Prepared and never run, to count a query's parameters, or to learn its names where two are the same. */
    BARE_SOURCE("{source}");

    private final String text;

    MysqlSql(String text) {
        this.text = text;
    }

    @Override
    public String text() {
        return text;
    }
}
