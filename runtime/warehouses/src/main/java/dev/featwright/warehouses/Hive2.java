package dev.featwright.warehouses;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.Properties;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A HiveServer2, read with {@code org.apache.hive:hive-jdbc} in its {@code standalone} form. */
public final class Hive2 extends Warehouse<Hive2> {

    private static final int USUAL_PORT = 10_000;
    private static final Pattern DATABASE = Pattern.compile("\\w+");
    private static final Pattern PRINCIPAL = Pattern.compile("[^/@]+/[^/@]+@[^/@]+");

    /** The driver takes these from its properties, and all others from the URL alone. */
    private static final Pattern OUTSIDE_URL = Pattern.compile("(?i)user|password|hive(conf|var):.*");

    /** The driver decodes the URL before it splits it, so nothing escapes these two. */
    private static final Pattern URL_VALUE = Pattern.compile("[^;=]*");

    private final String host;
    private final int port;
    private final String database;
    private final @Nullable Keytab keytab;

    private Hive2(String host, int port, String database, @Nullable Keytab keytab, Settings settings) {
        super(settings);
        this.host = host;
        this.port = port;
        this.database = database;
        this.keytab = keytab;
    }

    /** A server by its name or address. */
    public static Hive2 host(String host) {
        return new Hive2(Require.host(host), USUAL_PORT, "default", null, Settings.NONE)
                // Else a column's label starts with its table's name.
                .property("hiveconf:hive.resultset.use.unique.column.names", "false")
                // Further threads would log in without the keytab, and take times through the JVM's zone.
                .property("fetchThreads", "0");
    }

    /** Default: 10000. */
    public Hive2 port(int port) {
        return new Hive2(host, Require.port(port), database, keytab, settings);
    }

    /** Default: {@code default}. */
    public Hive2 database(String name) {
        Require.form(name, DATABASE, "A Hive database's name has only letters, digits and underscores.");
        return new Hive2(host, port, name, keytab, settings);
    }

    /** With a password, as for LDAP. */
    public Hive2 login(String user, String password) {
        return property("user", user).property("password", password);
    }

    /**
     * Logs in anew for each connection, so no ticket runs out between runs. It needs no {@code kinit} or JAAS file. The
     * realm's KDC comes from the JVM's {@code krb5.conf}.
     *
     * @param serverPrincipal such as {@code hive/_HOST@EXAMPLE.COM}
     */
    public Hive2 kerberos(String serverPrincipal, String principal, Path keytab) {
        Require.form(serverPrincipal, PRINCIPAL, "The server's principal comes first, as in hive/_HOST@EXAMPLE.COM.");
        return property("principal", serverPrincipal).kerberos(principal, keytab);
    }

    /** The same where the server's principal is known already, as the URL's {@code principal}. */
    public Hive2 kerberos(String principal, Path keytab) {
        Require.form(
                settings.get("principal").orElse(""),
                PRINCIPAL,
                "A keytab needs the server's principal in the URL, as in ;principal=hive/_HOST@EXAMPLE.COM.");
        return new Hive2(host, port, database, new Keytab(principal, keytab), settings)
                .property("kerberosAuthType", "fromSubject");
    }

    @Override
    Hive2 with(Settings settings) {
        settings.only(OUTSIDE_URL.asMatchPredicate().negate())
                .all()
                .forEach((name, value) ->
                        Require.form(value, URL_VALUE, "Hive's driver takes no ; or = in the value for " + name + "."));
        return new Hive2(host, port, database, keytab, settings);
    }

    @Override
    Maker maker() {
        return new Maker("org.apache.hive:hive-jdbc with the classifier standalone", url(), new HiveQuirks());
    }

    @Override
    Connection connect(Driver driver) throws SQLException {
        String url =
                url() + settings.only(OUTSIDE_URL.asMatchPredicate().negate()).asUrlSuffix();
        Properties properties = settings.only(OUTSIDE_URL.asMatchPredicate()).properties();
        return keytab == null ? driver.connect(url, properties) : keytab.open(() -> driver.connect(url, properties));
    }

    private String url() {
        return "jdbc:hive2://" + address();
    }

    private String address() {
        return host + ":" + port + "/" + database;
    }

    @Override
    public String toString() {
        return "Hive " + address();
    }
}
