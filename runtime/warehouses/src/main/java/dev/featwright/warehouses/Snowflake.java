package dev.featwright.warehouses;

import dev.featwright.runtime.Source;
import dev.featwright.runtime.TransferException;
import java.nio.Buffer;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Locale;
import java.util.regex.Pattern;

/** A Snowflake account, read with {@code net.snowflake:snowflake-jdbc}. */
public final class Snowflake extends Warehouse<Snowflake> {

    private static final Pattern ACCOUNT = Pattern.compile("[\\w-]++(?:\\.[\\w-]++)*+");
    private static final Pattern DOMAIN = Pattern.compile(".+\\.snowflakecomputing\\.(?:com|cn)");

    private final String host;

    private Snowflake(String host, Settings settings) {
        super(settings);
        this.host = host;
    }

    /** An account by its identifier, such as {@code acme-analytics} or {@code xy12345.eu-central-1}, or by its host. */
    public static Snowflake account(String identifier) {
        String name = Require.form(
                        identifier, ACCOUNT, "A Snowflake account is spelled as in its host: organization-account.")
                .toLowerCase(Locale.ROOT);
        return new Snowflake(DOMAIN.matcher(name).matches() ? name : name + ".snowflakecomputing.com", Settings.NONE)
                // Else a misspelt database, schema or warehouse is passed over with a warning.
                .property("validateDefaultParameters", "true")
                // Else a limit on the account or the user cuts each result short, in silence.
                .property("ROWS_PER_RESULTSET", "0")
                .property("TIMEZONE", "UTC")
                // Else a TIME ends at milliseconds.
                .property("JDBC_USE_SESSION_TIMEZONE", "true");
    }

    /** The rows that are left in a result of Snowflake's driver, which can be read once. Its owner closes it. */
    public static Source source(ResultSet rows) {
        try {
            return Source.jdbc(Mending.result(rows, new SnowflakeQuirks()));
        } catch (SQLException e) {
            throw new TransferException("Could not read the ResultSet: " + e.getMessage(), e);
        }
    }

    /** With a password, or a programmatic access token. */
    public Snowflake login(String user, String password) {
        return property("user", user).property("password", password);
    }

    /** With the private key in a PKCS #8 file. */
    public Snowflake keyPair(String user, Path privateKey) {
        return property("user", user).property("private_key_file", privateKey.toString());
    }

    /** The same for an encrypted key. */
    public Snowflake keyPair(String user, Path privateKey, String passphrase) {
        return keyPair(user, privateKey).property("private_key_pwd", passphrase);
    }

    /** The virtual warehouse that runs the queries. */
    public Snowflake warehouse(String name) {
        return property("warehouse", name);
    }

    /** The session's database. */
    public Snowflake database(String name) {
        return property("db", name);
    }

    /** The session's schema. */
    public Snowflake schema(String name) {
        return property("schema", name);
    }

    /** The session's role. */
    public Snowflake role(String name) {
        return property("role", name);
    }

    /** An HTTP proxy, for these connections alone. */
    public Snowflake proxy(String host, int port) {
        return property("useProxy", "true")
                .property("proxyHost", Require.host(host))
                .property("proxyPort", String.valueOf(Require.port(port)));
    }

    /** The same for a proxy that wants a login. */
    public Snowflake proxy(String host, int port, String user, String password) {
        return proxy(host, port).property("proxyUser", user).property("proxyPassword", password);
    }

    @Override
    Snowflake with(Settings settings) {
        return new Snowflake(host, settings);
    }

    @Override
    Maker maker() {
        return new Maker("net.snowflake:snowflake-jdbc", url(), new SnowflakeQuirks());
    }

    @Override
    Connection connect(Driver driver) throws SQLException {
        // Else the driver fails with an Error, and only once the query has run.
        Module module = driver.getClass().getModule();
        if (!Buffer.class.getModule().isOpen("java.nio", module)) {
            throw new SQLException("Snowflake's driver needs Java to be started with --add-opens=java.base/java.nio="
                    + (module.isNamed() ? module.getName() : "ALL-UNNAMED"));
        }
        return driver.connect(url(), settings.properties());
    }

    private String url() {
        return "jdbc:snowflake://" + host + "/";
    }

    @Override
    public String toString() {
        return "Snowflake " + host + settings.asPath("db", "schema");
    }
}
