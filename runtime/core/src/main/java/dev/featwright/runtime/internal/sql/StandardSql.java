package dev.featwright.runtime.internal.sql;

/** The fixed statements that every database takes. */
public enum StandardSql implements FixedSql {
    ANY_ROW("SELECT 1 FROM {table} LIMIT 1"),
    COUNT("SELECT count(*) FROM {table}"),
    DELETE_ALL("DELETE FROM {table}"),
    DESCRIBE_SOURCE("SELECT * FROM {source} AS s LIMIT 0"),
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
