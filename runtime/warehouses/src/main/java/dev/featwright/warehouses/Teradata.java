package dev.featwright.warehouses;

import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;

/** A Teradata system, read with {@code com.teradata.jdbc:terajdbc}. */
public final class Teradata extends Warehouse<Teradata> {

    private final String host;

    private Teradata(String host, Settings settings) {
        super(settings);
        this.host = host;
    }

    /** A system by its name or address. */
    public static Teradata host(String host) {
        return new Teradata(Require.host(host), Settings.NONE)
                // The default, ASCII, loses other characters, and UTF8 pads a CHAR past its length.
                .property("CHARSET", "UTF16")
                // Else only the login is encrypted where the server has no TLS.
                .property("ENCRYPTDATA", "ON")
                // Else a column's label is its TITLE, and not its name.
                .property("COLUMN_NAME", "ON");
    }

    /** The port without TLS. Default: 1025. That with TLS is the property {@code HTTPS_PORT}. */
    public Teradata port(int port) {
        return property("DBS_PORT", String.valueOf(Require.port(port)));
    }

    /** Where a table without a database is looked for. */
    public Teradata database(String name) {
        return property("DATABASE", name);
    }

    /** With a password, which the {@link #logonMechanism} checks. */
    public Teradata login(String user, String password) {
        return property("user", user).property("password", password);
    }

    /** Such as {@code LDAP} or {@code KRB5}. Default: the system's own. */
    public Teradata logonMechanism(String name) {
        return property("LOGMECH", name);
    }

    @Override
    Teradata with(Settings settings) {
        return new Teradata(host, settings);
    }

    @Override
    Maker maker() {
        return new Maker("com.teradata.jdbc:terajdbc", url(), new TeradataQuirks());
    }

    @Override
    Connection connect(Driver driver) throws SQLException {
        return driver.connect(url(), settings.properties());
    }

    private String url() {
        return "jdbc:teradata://" + host;
    }

    @Override
    public String toString() {
        return "Teradata " + host + settings.get("DBS_PORT").map(":"::concat).orElse("") + settings.asPath("DATABASE");
    }
}
