package dev.featwright.conformance.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import javax.sql.DataSource;

public final class Pools {

    private Pools() {}

    /** A pool whose connections are all open already. */
    public static HikariDataSource of(DataSource source, int size, boolean autoCommit) {
        HikariConfig config = new HikariConfig();
        config.setDataSource(source);
        config.setMaximumPoolSize(size);
        config.setAutoCommit(autoCommit);
        HikariDataSource pool = new HikariDataSource(config);
        assertThat(Eventually.holds(() -> pool.getHikariPoolMXBean().getIdleConnections() == size))
                .isTrue();
        return pool;
    }
}
