package dev.featwright.runtime.internal.db.sqlite;

import dev.featwright.runtime.internal.sql.FixedSql;

/** SQLite's fixed statements. */
public enum SqliteSql implements FixedSql {
    /** A name without a schema means the first table that has it: temporary, then main, then attached. */
    TABLE("""
            SELECT t.schema, t.type
            FROM pragma_table_list(?1) AS t LEFT JOIN pragma_database_list AS d ON d.name = t.schema
            WHERE ?2 IS NULL OR t.schema = ?2 COLLATE NOCASE
            ORDER BY t.schema <> 'temp', d.seq"""),
    COLUMNS("""
            SELECT c.name, c.type, c."notnull", c.dflt_value IS NOT NULL OR c.hidden > 0, c.hidden > 0, NOT EXISTS (
              SELECT 1 FROM pragma_index_list(?1, ?2) AS i JOIN pragma_index_xinfo(i.name, ?2) AS p
              WHERE i."unique" AND p."key" AND p.name = c.name AND upper(p.coll) <> 'BINARY'), c.dflt_value
            FROM pragma_table_xinfo(?1, ?2) AS c
            ORDER BY c.cid"""),
    /** An INTEGER PRIMARY KEY is the row id, which has no index of its own. */
    INDEXES("""
            SELECT i.name, p.name, i."unique", NOT i.partial, i.origin <> 'c', p.seqno
            FROM pragma_index_list(?1, ?2) AS i JOIN pragma_index_info(i.name, ?2) AS p
            UNION ALL
            SELECT 'PRIMARY KEY', name, 1, 1, 1, pk FROM pragma_table_info(?1, ?2)
            WHERE pk > 0 AND NOT EXISTS (SELECT 1 FROM pragma_index_list(?1, ?2) WHERE origin = 'pk')
            ORDER BY 1, 6"""),
    HOME("""
            SELECT nullif(home.name, 'main'), t.name
            FROM (SELECT coalesce(?1, (
              SELECT t.schema FROM pragma_table_list(?2) AS t LEFT JOIN pragma_database_list AS d ON d.name = t.schema
              ORDER BY t.schema <> 'temp', d.seq), 'main') AS name) AS home
            LEFT JOIN pragma_table_list AS t ON t.schema = home.name COLLATE NOCASE AND t.name GLOB 'featwright_*'"""),
    /** SQLite itself knows a table and its indexes only by these statements. */
    DEFINITION("SELECT group_concat(sql, ';') FROM {schema}sqlite_master WHERE tbl_name = ? COLLATE NOCASE"),
    FILES("SELECT name, file FROM pragma_database_list WHERE name <> 'temp' ORDER BY seq"),
    PLAN_OF_TEST("EXPLAIN QUERY PLAN SELECT 1 FROM {source} AS s WHERE {tested} = 1"),
    /** When in doubt it says no, as for a temporary table, or an attached one whose database is not named. */
    HAS_PLAIN_ROW_IDS("""
            SELECT coalesce(max(type = 'table') AND NOT max(type = 'trigger' OR sql LIKE '%WITHOUT%ROWID%'), 0) FROM (
              SELECT type, sql FROM {schema}sqlite_master WHERE tbl_name = ?1 COLLATE NOCASE
              UNION ALL SELECT 'trigger', '' FROM sqlite_temp_master WHERE tbl_name = ?1 COLLATE NOCASE)"""),
    NEXT_ROW_ID("SELECT coalesce(max(_rowid_), 0) + 1 FROM {table}"),
    COUNT_ROW_IDS("SELECT count(*) FROM (SELECT 1 FROM {table} WHERE _rowid_ BETWEEN ? AND ? LIMIT ?)"),
    GET_JOURNAL_MODE("PRAGMA journal_mode"),
    GET_LOCKING_MODE("PRAGMA locking_mode"),
    GET_BUSY_TIMEOUT("PRAGMA busy_timeout"),
    SET_BUSY_TIMEOUT("PRAGMA busy_timeout = {value}"),
    GET_CACHE_SIZE("PRAGMA cache_size"),
    SET_CACHE_SIZE("PRAGMA cache_size = {value}"),
    /** Deletes nothing, but takes the write lock, inside the caller's transaction too. */
    LOCK("DELETE FROM {table} WHERE 0");

    /** What {@link #INDEXES} calls the row id. */
    static final String ROW_ID_INDEX = "PRIMARY KEY";

    private final String text;

    SqliteSql(String text) {
        this.text = text;
    }

    @Override
    public String text() {
        return text;
    }
}
