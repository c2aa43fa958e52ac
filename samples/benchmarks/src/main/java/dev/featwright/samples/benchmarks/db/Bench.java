package dev.featwright.samples.benchmarks.db;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Server;
import dev.featwright.testservers.TestDatabase;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;

/** A new database, and the pools that reach it. */
public final class Bench implements AutoCloseable {

    private static final int POOL_SIZE = 4;

    private final TestDatabase database;
    private final Map<String, HikariDataSource> pools = new HashMap<>();

    public Bench(Server server) {
        this.database = server.createDatabase();
    }

    public Engine engine() {
        return database.engine();
    }

    public EngineSql sql() {
        return new EngineSql(engine());
    }

    /** A pool whose connections are all open, with these driver options ({@code a=b&c=d}). */
    public DataSource pool(String options) throws SQLException {
        HikariDataSource pool = pools.get(options);
        if (pool == null) {
            HikariConfig config = new HikariConfig();
            config.setJdbcUrl(database.url(options));
            config.setMaximumPoolSize(POOL_SIZE);
            config.setMaxLifetime(0);
            pool = new HikariDataSource(config);
            pools.put(options, pool);
            List<Connection> connections = new ArrayList<>();
            while (connections.size() < POOL_SIZE) {
                connections.add(pool.getConnection());
            }
            for (Connection connection : connections) {
                connection.close();
            }
        }
        return pool;
    }

    /** For untimed work, which should leave nothing in the caches of a contender's connections. */
    Connection connect() throws SQLException {
        return database.connect();
    }

    public void execute(String... statements) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    long number(String query) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            rows.next();
            return rows.getLong(1);
        }
    }

    /** Keeps what one contender left undone, such as a checkpoint or a purge, out of the next one's time. */
    public void settle(String table) throws SQLException {
        execute(sql().settle(table).toArray(String[]::new));
    }

    /** Reads every row, so that no contender finds a table colder than another does. */
    public void warm(String table, List<Column> columns) throws SQLException {
        number("SELECT COUNT(" + columns.get(1).name() + ") FROM " + table);
    }

    public String versions() throws SQLException {
        try (Connection connection = connect()) {
            DatabaseMetaData about = connection.getMetaData();
            return about.getDatabaseProductName() + " " + about.getDatabaseProductVersion() + ", through "
                    + about.getDriverName() + " " + about.getDriverVersion();
        }
    }

    @Override
    public void close() {
        pools.values().forEach(HikariDataSource::close);
        database.close();
    }
}
