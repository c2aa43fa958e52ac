package dev.featwright.conformance.support;

import dev.featwright.testservers.Engine;
import dev.featwright.testservers.TestDatabase;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** One test's database. The test's own SQL goes through plain JDBC, apart from the code under test. */
public final class Db implements AutoCloseable {

    private final TestDatabase database;
    private final Jdbi jdbi;
    private final Connection own;

    Db(TestDatabase database) {
        this.database = database;
        this.jdbi = Jdbi.create(database.dataSource());
        try {
            this.own = database.connect();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    public Engine engine() {
        return database.engine();
    }

    public TestDatabase database() {
        return database;
    }

    /** For the code under test. */
    public Jdbi jdbi() {
        return jdbi;
    }

    /** Picks the spelling for this database. MySQL takes MariaDB's. */
    public <T> T pick(T sqlite, T postgresql, T mariadb) {
        return switch (engine()) {
            case SQLITE -> sqlite;
            case POSTGRESQL -> postgresql;
            case MARIADB, MYSQL -> mariadb;
        };
    }

    public void execute(String... statements) {
        for (String sql : statements) {
            try (Statement statement = own.createStatement()) {
                statement.execute(sql);
            } catch (SQLException e) {
                throw new IllegalStateException(sql, e);
            }
        }
    }

    /** Runs a script of statements that each end a line with a semicolon. */
    public void apply(String script) {
        execute(Stream.of(script.split(";\\s*(\\n|$)", -1))
                .filter(sql -> !sql.isBlank())
                .toArray(String[]::new));
    }

    /** Each row as text, with {@code |} between its values. */
    public List<String> rows(String query) {
        try (Statement statement = own.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            List<String> result = new ArrayList<>();
            while (rows.next()) {
                StringJoiner row = new StringJoiner("|");
                for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                    row.add(rows.getString(column));
                }
                result.add(row.toString());
            }
            return result;
        } catch (SQLException e) {
            throw new IllegalStateException(query, e);
        }
    }

    public long count(String table) {
        return Long.parseLong(rows("SELECT count(*) FROM " + table).get(0));
    }

    @Override
    public void close() {
        try (database) {
            own.close();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
