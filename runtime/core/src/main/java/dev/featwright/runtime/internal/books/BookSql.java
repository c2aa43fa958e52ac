package dev.featwright.runtime.internal.books;

import dev.featwright.runtime.internal.sql.FixedSql;
import java.util.List;
import java.util.Map;

/** The statements of the bookkeeping tables. Each table holds the entries of every feature table in its schema. */
public enum BookSql implements FixedSql {
    CREATE_TABLES("""
            CREATE TABLE IF NOT EXISTS {schema}featwright_tables (
              table_key VARCHAR(100) NOT NULL PRIMARY KEY,
              format_version INTEGER NOT NULL,
              table_id VARCHAR(36),
              table_name {text},
              record_name {text},
              declared_source BIGINT,
              current_logic BIGINT,
              previous_logic BIGINT,
              accepted_logic {text},
              stale_rows BIGINT,
              backfilled INTEGER,
              watermark_column {text},
              watermark BIGINT
            ){options}"""),
    CREATE_LOGIC("""
            CREATE TABLE IF NOT EXISTS {schema}featwright_logic (
              table_key VARCHAR(100) NOT NULL,
              logic BIGINT NOT NULL,
              was_current INTEGER NOT NULL,
              fingerprints {text} NOT NULL,
              PRIMARY KEY (table_key, logic)
            ){options}"""),
    CREATE_RUNS("""
            CREATE TABLE IF NOT EXISTS {schema}featwright_runs (
              table_key VARCHAR(100) NOT NULL,
              run BIGINT NOT NULL,
              started_at VARCHAR(32) NOT NULL,
              ended_at VARCHAR(32) NOT NULL,
              fetched BIGINT NOT NULL,
              inserted BIGINT NOT NULL,
              updated BIGINT NOT NULL,
              unchanged BIGINT NOT NULL,
              deleted BIGINT NOT NULL,
              rejected BIGINT NOT NULL,
              stale BIGINT NOT NULL,
              failure {text},
              PRIMARY KEY (table_key, run)
            ){options}"""),
    CREATE_QUARANTINE("""
            CREATE TABLE IF NOT EXISTS {schema}featwright_quarantine (
              table_key VARCHAR(100) NOT NULL,
              row_id BIGINT NOT NULL,
              source_id BIGINT NOT NULL,
              run BIGINT NOT NULL,
              row_key {text} NOT NULL,
              cause {text} NOT NULL,
              source_row {text} NOT NULL,
              PRIMARY KEY (table_key, row_id)
            ){options}"""),

    CREATE_PARTS("""
            CREATE TABLE IF NOT EXISTS {schema}featwright_parts (
              table_key VARCHAR(100) NOT NULL,
              source_id BIGINT NOT NULL,
              part_id BIGINT NOT NULL,
              part_name {text} NOT NULL,
              part_version {text} NOT NULL,
              part_size BIGINT NOT NULL,
              doubt INTEGER NOT NULL,
              settled BIGINT NOT NULL,
              taken_rows {text} NOT NULL,
              digest BIGINT NOT NULL,
              least_key {text} NOT NULL,
              greatest_key {text} NOT NULL,
              PRIMARY KEY (table_key, source_id, part_id)
            ){options}"""),

    CREATE_TARGETS("""
            CREATE TABLE IF NOT EXISTS {schema}featwright_targets (
              table_key VARCHAR(100) NOT NULL,
              target_id BIGINT NOT NULL,
              target_name {text} NOT NULL,
              takes_changes INTEGER NOT NULL,
              shape BIGINT NOT NULL,
              receipt {text} NOT NULL,
              delivered_at VARCHAR(32) NOT NULL,
              had_rows INTEGER NOT NULL,
              last_entry BIGINT NOT NULL,
              lacks VARCHAR(16) NOT NULL,
              backlog BIGINT NOT NULL,
              PRIMARY KEY (table_key, target_id)
            ){options}"""),
    CREATE_CHANGES("""
            CREATE TABLE IF NOT EXISTS {schema}featwright_changes (
              table_key VARCHAR(100) NOT NULL,
              entry BIGINT NOT NULL,
              shape BIGINT NOT NULL,
              changed {bytes} NOT NULL,
              PRIMARY KEY (table_key, entry)
            ){options}"""),
    CREATE_POSITIONS("""
            CREATE TABLE IF NOT EXISTS {schema}featwright_positions (
              table_key VARCHAR(100) NOT NULL,
              stream_id BIGINT NOT NULL,
              partition_id BIGINT NOT NULL,
              stream_name {text} NOT NULL,
              partition_name {text} NOT NULL,
              last_position {text} NOT NULL,
              had_rows INTEGER NOT NULL,
              PRIMARY KEY (table_key, stream_id, partition_id)
            ){options}"""),
    CREATE_BAD_EVENTS("""
            CREATE TABLE IF NOT EXISTS {schema}featwright_bad_events (
              table_key VARCHAR(100) NOT NULL,
              entry BIGINT NOT NULL,
              event_id VARCHAR(36) NOT NULL,
              has_position INTEGER NOT NULL,
              place {text} NOT NULL,
              row_key {text} NOT NULL,
              cause {text} NOT NULL,
              rejected_at VARCHAR(32) NOT NULL,
              event_bytes {bytes} NOT NULL,
              PRIMARY KEY (table_key, entry)
            ){options}"""),

    /** A newer format may have other columns, so this is asked first. */
    NEWEST_FORMAT("SELECT coalesce(max(format_version), 0) FROM {schema}featwright_tables"),
    /** The same, and in that round trip whether the feature table has a row. */
    NEWEST_FORMAT_AND_ANY_ROW("""
            SELECT coalesce(max(format_version), 0), (SELECT 1 FROM {table} LIMIT 1{latest})
            FROM {schema}featwright_tables"""),
    /** One row for each logic, and at least one. */
    READ_BOOKS("""
            SELECT t.table_name, t.record_name, t.current_logic, t.previous_logic, t.accepted_logic, t.stale_rows,
              t.backfilled, t.watermark_column, t.watermark, t.declared_source, l.logic, l.was_current, l.fingerprints,
              (SELECT 1 FROM {schema}featwright_quarantine WHERE table_key = ? LIMIT 1{latest}),
              (SELECT 1 FROM {schema}featwright_targets WHERE table_key = ? LIMIT 1{latest})
            FROM (SELECT 1 AS one) AS one
            LEFT JOIN {schema}featwright_tables AS t ON t.table_key = ? AND t.table_name IS NOT NULL
            LEFT JOIN {schema}featwright_logic AS l ON l.table_key = ?"""),
    ADD_TABLE("""
            INSERT INTO {schema}featwright_tables (table_key, format_version)
            SELECT ?, ? FROM (SELECT 1 AS one) AS one
            WHERE NOT EXISTS (SELECT 1 FROM {schema}featwright_tables WHERE table_key = ?)"""),
    WRITE_TABLE("""
            UPDATE {schema}featwright_tables
            SET table_name = ?, record_name = ?, declared_source = ?, current_logic = ?, previous_logic = ?,
              accepted_logic = ?, stale_rows = ?, backfilled = ?, watermark_column = ?, watermark = ?,
              table_id = coalesce(table_id, ?)
            WHERE table_key = ?"""),

    ADD_LOGIC("INSERT INTO {schema}featwright_logic (table_key, logic, was_current, fingerprints) VALUES (?, ?, ?, ?)"),
    DELETE_LOGIC("DELETE FROM {schema}featwright_logic WHERE table_key = ? AND logic = ?"),

    LAST_RUN("SELECT run FROM {schema}featwright_runs WHERE table_key = ? ORDER BY run DESC LIMIT 1"),
    READ_RUNS("""
            SELECT run, started_at, ended_at, fetched, inserted, updated, unchanged, deleted, rejected, stale, failure
            FROM {schema}featwright_runs WHERE table_key = ? ORDER BY run DESC"""),
    ADD_RUN("""
            INSERT INTO {schema}featwright_runs (table_key, run, started_at, ended_at, fetched, inserted, updated,
              unchanged, deleted, rejected, stale, failure)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""),
    DELETE_RUN("DELETE FROM {schema}featwright_runs WHERE table_key = ? AND run = ?"),

    READ_PARTS("""
            SELECT source_id, part_name, part_version, part_size, doubt, settled, taken_rows, digest, least_key, greatest_key
            FROM {schema}featwright_parts WHERE table_key = ? AND source_id BETWEEN ? AND ?
            ORDER BY source_id, part_id"""),
    ADD_PART("""
            INSERT INTO {schema}featwright_parts (table_key, source_id, part_id, part_name, part_version, part_size, doubt,
              settled, taken_rows, digest, least_key, greatest_key)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""),
    DELETE_PART("DELETE FROM {schema}featwright_parts WHERE table_key = ? AND source_id = ? AND part_id = ?"),
    DELETE_PARTS("DELETE FROM {schema}featwright_parts WHERE table_key = ?"),
    DOUBT_PARTS("UPDATE {schema}featwright_parts SET doubt = ? WHERE table_key = ? AND doubt < ? AND source_id <> ?"),
    TRUST_PARTS("UPDATE {schema}featwright_parts SET doubt = 0 WHERE table_key = ? AND doubt = ?"),

    READ_TABLE_ID("SELECT table_id FROM {schema}featwright_tables WHERE table_key = ? AND table_id IS NOT NULL"),
    READ_TARGETS("""
            SELECT target_name, takes_changes, shape, receipt, delivered_at, had_rows, last_entry, lacks, backlog
            FROM {schema}featwright_targets WHERE table_key = ? ORDER BY target_id"""),
    ADD_TARGET("""
            INSERT INTO {schema}featwright_targets (table_key, target_id, target_name, takes_changes, shape, receipt,
              delivered_at, had_rows, last_entry, lacks, backlog)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"""),
    DELETE_TARGET("DELETE FROM {schema}featwright_targets WHERE table_key = ? AND target_id = ?"),

    LAST_CHANGE("SELECT entry FROM {schema}featwright_changes WHERE table_key = ? ORDER BY entry DESC LIMIT 1"),
    READ_CHANGES(
            "SELECT shape, changed FROM {schema}featwright_changes WHERE table_key = ? AND entry > ? ORDER BY entry"),
    ADD_CHANGE("INSERT INTO {schema}featwright_changes (table_key, entry, shape, changed) VALUES (?, ?, ?, ?)"),
    DELETE_CHANGES("DELETE FROM {schema}featwright_changes WHERE table_key = ? AND entry <= ?"),

    READ_POSITIONS("""
            SELECT partition_name, last_position FROM {schema}featwright_positions
            WHERE table_key = ? AND stream_id = ?"""),
    ADD_POSITION("""
            INSERT INTO {schema}featwright_positions (table_key, stream_id, partition_id, stream_name, partition_name,
              last_position, had_rows)
            VALUES (?, ?, ?, ?, ?, ?, ?)"""),
    MOVE_POSITION("""
            UPDATE {schema}featwright_positions SET last_position = ?, had_rows = ?
            WHERE table_key = ? AND stream_id = ? AND partition_id = ?"""),
    POSITION_WITH_ROWS("SELECT 1 FROM {schema}featwright_positions WHERE table_key = ? AND had_rows = 1 LIMIT 1"),
    DELETE_POSITIONS("DELETE FROM {schema}featwright_positions WHERE table_key = ?"),

    COUNT_BAD_EVENTS("SELECT count(*) FROM {schema}featwright_bad_events WHERE table_key = ?"),
    LAST_BAD_EVENT("SELECT entry FROM {schema}featwright_bad_events WHERE table_key = ? ORDER BY entry DESC LIMIT 1"),
    BAD_EVENT_SIZES("""
            SELECT entry, length(event_bytes) FROM {schema}featwright_bad_events WHERE table_key = ?
            ORDER BY entry LIMIT 1000"""),
    READ_BAD_EVENTS("""
            SELECT row_key, cause, place, event_bytes, event_id, rejected_at FROM {schema}featwright_bad_events
            WHERE table_key = ? AND entry <= ? ORDER BY entry"""),
    ADD_BAD_EVENT("""
            INSERT INTO {schema}featwright_bad_events (table_key, entry, event_id, has_position, place, row_key, cause,
              rejected_at, event_bytes)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""),
    DELETE_BAD_EVENTS("DELETE FROM {schema}featwright_bad_events WHERE table_key = ? AND entry <= ?"),
    DELETE_POSITIONED_BAD_EVENTS("DELETE FROM {schema}featwright_bad_events WHERE table_key = ? AND has_position = 1"),

    COUNT_QUARANTINE("SELECT count(*) FROM {schema}featwright_quarantine WHERE table_key = ?"),
    QUARANTINED_SOURCES("SELECT DISTINCT source_id FROM {schema}featwright_quarantine WHERE table_key = ?"),
    QUARANTINED_IDS("SELECT row_id FROM {schema}featwright_quarantine WHERE table_key = ? LIMIT 100000"),
    READ_QUARANTINE("""
            SELECT row_key, cause, source_row, run FROM {schema}featwright_quarantine WHERE table_key = ?
            ORDER BY row_id"""),
    ADD_QUARANTINED("""
            INSERT INTO {schema}featwright_quarantine (table_key, row_id, source_id, run, row_key, cause, source_row)
            VALUES (?, ?, ?, ?, ?, ?, ?)"""),
    DELETE_QUARANTINED("DELETE FROM {schema}featwright_quarantine WHERE table_key = ? AND row_id = ? AND run <= ?"),
    DELETE_UNSEEN_QUARANTINED(
            "DELETE FROM {schema}featwright_quarantine WHERE table_key = ? AND source_id = ? AND run < ?"),
    DELETE_QUARANTINE("DELETE FROM {schema}featwright_quarantine WHERE table_key = ?");

    /** The tables, and what creates each. */
    public static final List<Map.Entry<String, BookSql>> TABLES = List.of(
            Map.entry("featwright_tables", CREATE_TABLES),
            Map.entry("featwright_logic", CREATE_LOGIC),
            Map.entry("featwright_runs", CREATE_RUNS),
            Map.entry("featwright_quarantine", CREATE_QUARANTINE),
            Map.entry("featwright_parts", CREATE_PARTS),
            Map.entry("featwright_targets", CREATE_TARGETS),
            Map.entry("featwright_changes", CREATE_CHANGES),
            Map.entry("featwright_positions", CREATE_POSITIONS),
            Map.entry("featwright_bad_events", CREATE_BAD_EVENTS));

    private final String text;

    BookSql(String text) {
        this.text = text;
    }

    @Override
    public String text() {
        return text;
    }
}
