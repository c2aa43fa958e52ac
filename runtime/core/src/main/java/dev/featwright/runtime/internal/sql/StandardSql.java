package dev.featwright.runtime.internal.sql;

/** The fixed statements that every database takes. */
public enum StandardSql implements FixedSql {
    ANY_ROW("SELECT 1 FROM {table} LIMIT 1"),
    COUNT("SELECT count(*) FROM {table}"),
    COUNT_STALE("SELECT count(*) FROM {table} WHERE coalesce(_logic, 0) NOT IN ({stamps})"),
    STAMPS_IN_USE("SELECT DISTINCT coalesce(_logic, 0) FROM {table}"),
    ANY_EVENT_MERGED("SELECT 1 FROM {table} WHERE _events > 0 LIMIT 1"),
    EVENTS_MERGED("SELECT coalesce(sum(_events), 0) FROM {table}"),
    DROP_KEY("ALTER TABLE {table} DROP CONSTRAINT {index}"),
    DELETE_ALL("DELETE FROM {table}"),
    READ_STAGED("SELECT bytes FROM {table} WHERE attempt = ? AND piece = ?"),
    DROP_STAGE("DROP TABLE IF EXISTS {table}"),
    DESCRIBE_SOURCE("SELECT * FROM {source} AS s LIMIT 0"),
    REPEATABLE_READ("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"),
    START_TRANSACTION("START TRANSACTION"),
    MARK_TRANSACTION("SAVEPOINT featwright_mark"),
    FIND_TRANSACTION_MARK("RELEASE SAVEPOINT featwright_mark");

    private final String text;

    StandardSql(String text) {
        this.text = text;
    }

    @Override
    public String text() {
        return text;
    }
}
