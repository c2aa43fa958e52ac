package dev.featwright.cli.internal.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.pool.HikariPool.PoolInitializationException;
import dev.featwright.cli.internal.Refusal;
import java.time.Duration;
import java.util.Objects;
import javax.sql.DataSource;

/** Keeps connections open, for commands that borrow one for each request or batch. */
public final class Pools {

    /** A database that is down shows within a request's time. */
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);

    private Pools() {}

    /** It connects at once, so that a wrong address or password ends the command. */
    public static HikariDataSource of(DataSource database, int size) {
        HikariConfig settings = new HikariConfig();
        settings.setPoolName("The database");
        settings.setDataSource(database);
        settings.setMaximumPoolSize(size);
        settings.setMinimumIdle(1);
        settings.setConnectionTimeout(LONGEST_WAIT.toMillis());
        try {
            return new HikariDataSource(settings);
        } catch (PoolInitializationException e) {
            throw Refusal.failed(
                    "Could not connect to the database: "
                            + Objects.requireNonNullElse(e.getCause(), e).getMessage(),
                    e);
        }
    }
}
