package dev.featwright.conformance.application;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.conformance.support.Db;
import dev.featwright.testservers.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;

/** A login with only the rights that it is granted. Logins belong to the server, so closing it drops it. */
final class Role implements AutoCloseable {

    private final Db db;
    private final String name = "role_" + Long.toHexString(UUID.randomUUID().getLeastSignificantBits());
    private final String password = UUID.randomUUID().toString();

    Role(Db db) {
        this.db = db;
        if (db.engine() == Engine.POSTGRESQL) {
            db.execute(
                    "CREATE ROLE " + name + " LOGIN PASSWORD '" + password + "'",
                    "REVOKE TEMPORARY ON DATABASE " + db.database().name() + " FROM PUBLIC",
                    "REVOKE CREATE ON SCHEMA public FROM PUBLIC");
        } else {
            db.execute("CREATE USER " + name + " IDENTIFIED BY '" + password + "'");
        }
    }

    void grant(String rights, String table) {
        db.execute("GRANT " + rights + " ON " + table + " TO " + name);
    }

    void grantOnEveryTable(String rights) {
        grant(
                rights,
                db.engine() == Engine.POSTGRESQL
                        ? "ALL TABLES IN SCHEMA public"
                        : db.database().name() + ".*");
    }

    /** Checks that the connections are really this role's. */
    DataSource dataSource() throws SQLException {
        String url = db.database().url().replaceAll("(?<=[?&])(user|password)=[^&]*&?", "");
        DataSource source = db.dataSource(url + (url.matches(".*[?&]") ? "" : url.contains("?") ? "&" : "?") + "user="
                + name + "&password=" + password);
        try (Connection connection = source.getConnection()) {
            for (String kind : List.of("TABLE", "TEMPORARY TABLE")) {
                assertThatThrownBy(() -> Db.executeOn(connection, "CREATE " + kind + " forbidden (id INTEGER)"))
                        .cause()
                        .hasMessageContaining("denied");
            }
        }
        return source;
    }

    @Override
    public void close() {
        if (db.engine() == Engine.POSTGRESQL) {
            db.execute("DROP OWNED BY " + name);
        }
        db.execute("DROP USER " + name);
    }
}
