package dev.featwright.testservers;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** Creates and drops databases on MariaDB and MySQL. */
final class MysqlFamilyServer implements Server {

    private static final int UNKNOWN_THREAD = 1094;

    private final Engine engine;
    private final JdbcUrl admin;

    MysqlFamilyServer(Engine engine, JdbcUrl admin) {
        this.engine = engine;
        this.admin = admin;
    }

    @Override
    public Engine engine() {
        return engine;
    }

    @Override
    public TestDatabase createDatabase() {
        String name = RandomNames.database();
        try (Connection connection = admin.connect();
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name + " CHARACTER SET utf8mb4");
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot create a database on " + engine + ".", e);
        }
        return new TestDatabase(engine, name, admin.withDatabase(name).text(), () -> drop(name));
    }

    private void drop(String name) throws SQLException {
        try (Connection connection = admin.connect();
                Statement statement = connection.createStatement()) {
            // An open transaction holds its tables, and by default DROP waits a day or more for them.
            for (long id : connectionsTo(name, statement)) {
                disconnect(id, statement);
            }
            statement.execute("SET SESSION lock_wait_timeout = 60");
            statement.execute("DROP DATABASE IF EXISTS " + name);
        }
    }

    private static List<Long> connectionsTo(String name, Statement statement) throws SQLException {
        List<Long> ids = new ArrayList<>();
        try (ResultSet connections = statement.executeQuery("SHOW PROCESSLIST")) {
            while (connections.next()) {
                if (name.equals(connections.getString("db"))) {
                    ids.add(connections.getLong("Id"));
                }
            }
        }
        return ids;
    }

    private static void disconnect(long id, Statement statement) throws SQLException {
        try {
            statement.execute("KILL CONNECTION " + id);
        } catch (SQLException e) {
            // It may have closed since it was listed.
            if (e.getErrorCode() != UNKNOWN_THREAD) {
                throw e;
            }
        }
    }
}
