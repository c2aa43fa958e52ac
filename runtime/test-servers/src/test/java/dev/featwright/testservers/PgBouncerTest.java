package dev.featwright.testservers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.abort;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;

class PgBouncerTest {

    @Test
    void clientsShareOneServerConnectionUntilItIsClosed() throws SQLException {
        assumeTrue(Servers.selected().contains(Engine.POSTGRESQL));
        Server server = Servers.find(Engine.POSTGRESQL).orElseGet(() -> abort(Servers.howToGet(Engine.POSTGRESQL)));
        try (TestDatabase database = server.createDatabase()) {
            PgBouncer bouncer = PgBouncer.inFrontOf(database, 1).orElseGet(() -> abort(PgBouncer.HOW_TO_GET));
            try (bouncer;
                    Connection first = DriverManager.getConnection(bouncer.url());
                    Connection second = DriverManager.getConnection(bouncer.url())) {
                assertThat(Sql.value(first, "SELECT current_database()")).isEqualTo(database.name());
                assertThat(Sql.value(first, "SELECT pg_backend_pid()"))
                        .isEqualTo(Sql.value(second, "SELECT pg_backend_pid()"));
            }
            assertThatThrownBy(() -> DriverManager.getConnection(bouncer.url())).isInstanceOf(SQLException.class);
        }
    }
}
