package dev.featwright.testservers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource("dev.featwright.testservers.Servers#selected")
class ServersTest {

    @Parameter
    Engine engine;

    private Server server;

    @BeforeEach
    void findServer() {
        server = Servers.find(engine).orElseGet(() -> abort(Servers.howToGet(engine)));
    }

    @Test
    void startsTheRealEngineOnce() throws SQLException {
        try (TestDatabase database = server.createDatabase();
                Connection connection = database.connect()) {
            assertThat(connection.getMetaData().getDatabaseProductName()).isEqualToIgnoringCase(engine.name());
            // Connector/J calls any server MySQL.
            assertThat(connection.getMetaData().getDatabaseProductVersion().contains("MariaDB"))
                    .isEqualTo(engine == Engine.MARIADB);
        }
        assertThat(Servers.require(engine)).isSameAs(server);
    }

    @Test
    void keepsDatabasesApart() throws SQLException {
        try (TestDatabase first = server.createDatabase();
                TestDatabase second = server.createDatabase();
                Connection toFirst = first.connect();
                Connection toSecond = second.dataSource().getConnection()) {
            Sql.execute(toFirst, "CREATE TABLE notes (body TEXT)");
            Sql.execute(toSecond, "CREATE TABLE notes (body TEXT)");
            Sql.execute(toFirst, "INSERT INTO notes VALUES ('naïve 🙂')");

            assertThat(Sql.value(toFirst, "SELECT body FROM notes")).isEqualTo("naïve 🙂");
            assertThat(Sql.value(toSecond, "SELECT count(*) FROM notes")).isEqualTo("0");
        }
    }

    @Test
    void dropsADatabaseWithAnOpenTransaction() throws SQLException {
        TestDatabase database = server.createDatabase();
        try (Connection leaked = database.connect()) {
            Sql.execute(leaked, "CREATE TABLE notes (body TEXT)");
            Sql.execute(leaked, "BEGIN");
            Sql.execute(leaked, "INSERT INTO notes VALUES ('uncommitted')");

            database.close();

            assertThatThrownBy(database::connect)
                    .isInstanceOf(SQLException.class)
                    .hasMessageContaining(engine == Engine.SQLITE ? "SQLITE_CANTOPEN" : database.name());
        }
    }

    @Test
    void passesExtraParametersToTheDriver() throws SQLException {
        record Probe(String parameter, String query) {}
        Probe probe = switch (engine) {
            case SQLITE -> new Probe("busy_timeout=1234", "PRAGMA busy_timeout");
            case POSTGRESQL -> new Probe("ApplicationName=1234", "SHOW application_name");
            case MARIADB, MYSQL -> new Probe("sessionVariables=lock_wait_timeout=1234", "SELECT @@lock_wait_timeout");
        };
        try (TestDatabase database = server.createDatabase();
                Connection connection = DriverManager.getConnection(database.url(probe.parameter()))) {
            assertThat(Sql.value(connection, probe.query())).isEqualTo("1234");
        }
    }
}
