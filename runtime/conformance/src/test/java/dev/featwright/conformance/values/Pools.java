package dev.featwright.conformance.values;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.conformance.support.Db;

/** Connections that are kept, for tests that make many calls. */
public final class Pools {
    private Pools() {}

    public static HikariDataSource open(Db db) {
        return open(db.database().url());
    }

    public static HikariDataSource open(String url) {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(url);
        pool.setMaximumPoolSize(2);
        return pool;
    }
}
