package dev.featwright.conformance.support;

import dev.featwright.runtime.Dialect;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.TestDatabase;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;

/** One test's database. The test's own SQL goes through plain JDBC, apart from the code under test. */
public final class Db implements AutoCloseable {

    private final TestDatabase database;
    private final StatementLog log = new StatementLog();
    private final DataSource dataSource;
    private final Jdbi jdbi;
    private final Connection own;

    Db(TestDatabase database) {
        this.database = database;
        this.dataSource = log.watch(database.dataSource());
        this.jdbi = Jdbi.create(dataSource);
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

    public Dialect dialect() {
        return Dialect.valueOf(engine().name());
    }

    /** For the code under test. Any statement on it that is neither generated nor fixed fails the test. */
    public Jdbi jdbi() {
        return jdbi;
    }

    /** What {@link #jdbi()} stands on. */
    public DataSource dataSource() {
        return dataSource;
    }

    /** An audited data source for another URL, such as one with more driver parameters. */
    public DataSource dataSource(String url) {
        return log.watch(Proxies.dataSource(() -> DriverManager.getConnection(url)));
    }

    /** What the code under test has sent. */
    public StatementLog log() {
        return log;
    }

    public Layout layout() {
        return new Layout(own);
    }

    /** Runs the application's own SQL on a connection that it shares with the code under test, unaudited. */
    public static void executeOn(Connection connection, String... statements) {
        for (String sql : statements) {
            try (Statement statement = unwatched(connection).createStatement()) {
                statement.execute(sql);
            } catch (SQLException e) {
                throw new IllegalStateException(sql, e);
            }
        }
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
        executeOn(own, statements);
    }

    /** Runs a script of statements that each end a line with a semicolon. */
    public void apply(String script) {
        execute(Stream.of(script.split(";\\s*(\\n|$)", -1))
                .filter(sql -> !sql.isBlank())
                .toArray(String[]::new));
    }

    /** Each row as text, with {@code |} between its values. */
    public List<String> rows(String query) {
        return rowsOn(own, query);
    }

    /** Like {@link #rows}, on a connection that is shared with the code under test. */
    public static List<String> rowsOn(Connection connection, String query) {
        try (Statement statement = unwatched(connection).createStatement();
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

    /** Twice, as a pool's wrapper may lie over the log's. */
    private static Connection unwatched(Connection connection) throws SQLException {
        return connection.unwrap(Connection.class).unwrap(Connection.class);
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
        StatementAudit.check(dialect(), log);
    }
}
