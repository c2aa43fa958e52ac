package dev.featwright.runtime.internal.db.postgresql;

import dev.featwright.runtime.internal.sql.FixedSql;

/** PostgreSQL's fixed statements. */
public enum PostgresSql implements FixedSql {
    COLUMNS("""
            SELECT a.attname, format_type(a.atttypid, a.atttypmod), a.attnotnull, a.atthasdef OR a.attidentity <> '',
              a.attgenerated <> '' OR a.attidentity = 'a', coalesce(c.collisdeterministic, true), t.relkind IN ('r', 'p'),
              row_security_active(t.oid)
            FROM pg_class AS t
            JOIN pg_attribute AS a ON a.attrelid = t.oid AND a.attnum > 0 AND NOT a.attisdropped
            LEFT JOIN pg_collation AS c ON c.oid = a.attcollation
            WHERE t.oid = to_regclass(?)
            ORDER BY a.attnum"""),
    INDEXES("""
            SELECT n.relname, a.attname, i.indisunique,
              i.indisvalid AND i.indimmediate AND i.indpred IS NULL AND coalesce(c.collisdeterministic, true),
              EXISTS (SELECT 1 FROM pg_constraint WHERE conindid = i.indexrelid AND conrelid = i.indrelid)
            FROM pg_index AS i
            JOIN pg_class AS n ON n.oid = i.indexrelid
            CROSS JOIN generate_series(0, i.indnkeyatts - 1) AS place
            LEFT JOIN pg_attribute AS a ON a.attrelid = i.indrelid AND a.attnum = i.indkey[place]
            LEFT JOIN pg_collation AS c ON c.oid = i.indcollation[place]
            WHERE i.indrelid = to_regclass(?)
            ORDER BY n.relname, place"""),
    /** All that {@link #COLUMNS} and {@link #INDEXES} go by. An object's number means something only in its database. */
    DEFINITION("""
            SELECT concat_ws(' ', pg_postmaster_start_time(), current_database(), t.oid, t.relkind, row_security_active(t.oid),
              ARRAY(SELECT (attnum, attname, atttypid, atttypmod, attnotnull, atthasdef, attidentity, attgenerated,
                attcollation) FROM pg_attribute WHERE attrelid = t.oid AND attnum > 0 AND NOT attisdropped),
              ARRAY(SELECT (indkey, indnkeyatts, indisunique, indisvalid, indimmediate, indpred IS NULL, indcollation)
                FROM pg_index WHERE indrelid = t.oid))
            FROM pg_class AS t WHERE t.oid = to_regclass(?)"""),
    /** The search path could otherwise find a table in one schema and its bookkeeping in another. */
    HOME("""
            SELECT home.name, t.relname
            FROM (SELECT coalesce(CAST(? AS name), (
              SELECT n.nspname FROM pg_class AS t JOIN pg_namespace AS n ON n.oid = t.relnamespace
              WHERE t.oid = to_regclass(?)), current_schema()) AS name) AS home
            LEFT JOIN pg_namespace AS n ON n.nspname = home.name
            LEFT JOIN pg_class AS t ON t.relnamespace = n.oid AND t.relname ~ '^featwright_'"""),
    IDENTITY("""
            SELECT concat_ws(' ', extract(epoch FROM pg_postmaster_start_time()), current_database(), current_user,
              current_schemas(true))"""),
    /** A crash that empties it ends its run too. */
    CREATE_STAGE("""
            CREATE UNLOGGED TABLE {table} (
              attempt BIGINT NOT NULL, piece INTEGER NOT NULL, bytes BYTEA NOT NULL, PRIMARY KEY (attempt, piece)
            )"""),

    /** Compressing would take several times as long as storing. */
    UNCOMPRESS_STAGE("ALTER TABLE {table} ALTER COLUMN bytes SET STORAGE EXTERNAL"),

    STAGE("COPY {table} (attempt, piece, bytes) FROM STDIN (FORMAT BINARY)"),

    DISCARD_PLANS("DISCARD PLANS"),
    GET_SETTING("SELECT current_setting(?)"),
    /** Lasts only for the transaction, so that nothing outlives it behind a pooling proxy. */
    SET_SETTING("SELECT set_config(?, ?, true)"),
    /** The driver sends BEGIN and all the statements of one text in one round trip. */
    BEGIN_WITH_SETTING("SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SELECT set_config(?, ?, true)"),
    BEGIN_WITH_LOCK("""
            SET TRANSACTION ISOLATION LEVEL READ COMMITTED; SELECT set_config('lock_timeout', ?, true);
            SELECT pg_advisory_xact_lock(?, ?)"""),
    LOCK("SELECT pg_advisory_xact_lock(?, ?)");

    private final String text;

    PostgresSql(String text) {
        this.text = text;
    }

    @Override
    public String text() {
        return text;
    }
}
