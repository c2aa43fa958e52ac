package dev.featwright.testservers;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;

/** Creates and drops databases on PostgreSQL 13 or later. */
final class PostgresqlServer implements Server {

    private final JdbcUrl admin;

    PostgresqlServer(JdbcUrl admin) {
        this.admin = admin;
    }

    @Override
    public Engine engine() {
        return Engine.POSTGRESQL;
    }

    @Override
    public TestDatabase createDatabase() {
        String name = RandomNames.database();
        try {
            execute("CREATE DATABASE " + name + " TEMPLATE template0 ENCODING 'UTF8'");
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot create a database on " + engine() + ".", e);
        }
        return new TestDatabase(
                engine(),
                name,
                admin.withDatabase(name).text(),
                () -> execute("DROP DATABASE IF EXISTS " + name + " WITH (FORCE)"));
    }

    private void execute(String sql) throws SQLException {
        try (Connection connection = admin.connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
