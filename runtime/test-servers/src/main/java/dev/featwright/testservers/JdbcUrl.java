package dev.featwright.testservers;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A server's JDBC URL, split so that the database can be swapped. */
record JdbcUrl(String server, String database, String parameters) {

    private static final Pattern PARTS = Pattern.compile("(jdbc:[^/]+//[^/?]*)(?:/([^?]*))?(?:\\?(.*))?");

    static JdbcUrl parse(String url) {
        Matcher parts = PARTS.matcher(url);
        if (!parts.matches()) {
            // The URL is not quoted, as it may hold a password.
            throw new IllegalArgumentException(
                    "A server's URL must look like jdbc:driver://host:port/database?user=name&password=secret.");
        }
        return new JdbcUrl(
                parts.group(1),
                Objects.requireNonNullElse(parts.group(2), ""),
                Objects.requireNonNullElse(parts.group(3), ""));
    }

    static JdbcUrl onLoopback(String driver, int port, String database, String parameters) {
        return new JdbcUrl("jdbc:" + driver + "://" + Loopback.ADDRESS + ":" + port, database, parameters);
    }

    JdbcUrl withDatabase(String name) {
        return new JdbcUrl(server, name, parameters);
    }

    String text() {
        return server + "/" + database + (parameters.isEmpty() ? "" : "?" + parameters);
    }

    Connection connect() throws SQLException {
        return DriverManager.getConnection(text());
    }
}
