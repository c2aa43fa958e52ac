package dev.featwright.samples.benchmarks.db;

import dev.featwright.testservers.Engine;

/** The driver settings that make hand-written JDBC fastest, as URL parameters. */
public record DriverOptions(Engine engine) {

    private static final String NO_GENERATED_KEYS = "jdbc.get_generated_keys=false";

    /** For batches of upserts. SQLite gets the 64 MB of cache that Featwright gives itself while it writes. */
    public String upserts() {
        return switch (engine) {
            case SQLITE -> NO_GENERATED_KEYS + "&cache_size=-65536";
            case POSTGRESQL -> "reWriteBatchedInserts=true";
            case MARIADB, MYSQL -> "rewriteBatchedStatements=true";
        };
    }

    /** For batches of plain inserts, which MariaDB's driver can send by a bulk protocol. */
    public String inserts() {
        return engine == Engine.MARIADB ? "useBulkStmtsForInserts=true" : upserts();
    }

    /** For statements outside batches: prepared on the server, with binary results. */
    public String prepared() {
        return switch (engine) {
            case SQLITE -> NO_GENERATED_KEYS;
            case POSTGRESQL -> "prepareThreshold=-1";
            case MARIADB, MYSQL -> "useServerPrepStmts=true";
        };
    }

    /** A fetch size that streams rows. MySQL's driver takes only this odd one. */
    public int fetchSize(int rows) {
        return engine == Engine.MYSQL ? Integer.MIN_VALUE : rows;
    }

    /** The same where the cursor's connection also writes. MariaDB and MySQL then have to hold the whole result. */
    public int sharedFetchSize(int rows) {
        return engine == Engine.MARIADB || engine == Engine.MYSQL ? 0 : rows;
    }
}
