package dev.featwright.testservers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.DriverPropertyInfo;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.Properties;

/** A PgBouncer in transaction-pooling mode, where each transaction may get a different server connection. */
public final class PgBouncer implements AutoCloseable {

    /** One sentence on how to install it. */
    public static final String HOW_TO_GET =
            "To get PgBouncer, run scripts/install-servers or install the package pgbouncer (apt or Homebrew).";

    private final Workspace workspace;
    private final JdbcUrl url;

    private PgBouncer(Workspace workspace, JdbcUrl url) {
        this.workspace = workspace;
        this.url = url;
    }

    /**
     * Starts one that shares {@code poolSize} connections to a PostgreSQL database. Empty when it is not installed.
     *
     * @throws IllegalStateException if it is not installed and {@code FEATWRIGHT_TEST_REQUIRE} names it
     */
    public static Optional<PgBouncer> inFrontOf(TestDatabase database, int poolSize) {
        if (database.engine() != Engine.POSTGRESQL || poolSize < 1) {
            throw new IllegalArgumentException(
                    "PgBouncer needs a PostgreSQL database and a pool of at least 1, but got " + database + " and "
                            + poolSize + ".");
        }
        Optional<Path> program = Programs.find("pgbouncer");
        if (program.isEmpty() && Settings.SYSTEM.requires("pgbouncer")) {
            throw new IllegalStateException("PgBouncer is required but not installed. " + HOW_TO_GET);
        }
        try {
            return program.isEmpty() ? Optional.empty() : Optional.of(start(program.get(), database, poolSize));
        } catch (IOException | SQLException e) {
            throw new IllegalStateException("PgBouncer did not start. " + e.getMessage(), e);
        }
    }

    /** The JDBC URL, with credentials and with server-side prepared statements off, as this mode needs. */
    public String url() {
        return url.text();
    }

    @Override
    public void close() {
        workspace.close();
    }

    private static PgBouncer start(Path program, TestDatabase database, int poolSize) throws IOException, SQLException {
        Workspace workspace = Workspace.create("pgbouncer");
        int port = Loopback.freePort();
        String password = RandomNames.password();
        Path users = Files.writeString(workspace.resolve("users.txt"), "\"featwright\" \"" + password + "\"\n");
        // The driver sends extra_float_digits at start-up, and PgBouncer refuses parameters that it does not track.
        Path configuration = Files.writeString(
                workspace.resolve("pgbouncer.ini"),
                String.join(
                        "\n",
                        "[databases]",
                        database.name() + " = " + connectionString(database.url()),
                        "[pgbouncer]",
                        "listen_addr = " + Loopback.ADDRESS,
                        "listen_port = " + port,
                        "unix_socket_dir =",
                        "auth_type = plain",
                        "auth_file = " + users,
                        "pool_mode = transaction",
                        "default_pool_size = " + poolSize,
                        "ignore_startup_parameters = extra_float_digits",
                        ""));
        List<String> command = List.of(program.toString(), configuration.toString());
        if (Programs.RUN_AS_ROOT) {
            command = List.of(
                    program.toString(),
                    "--user=" + OrdinaryUser.takeOver(workspace.directory()),
                    configuration.toString());
        }
        JdbcUrl url = JdbcUrl.onLoopback(
                "postgresql", port, database.name(), "user=featwright&password=" + password + "&prepareThreshold=0");
        workspace.serve(command, url);
        return new PgBouncer(workspace, url);
    }

    private static String connectionString(String url) throws SQLException {
        Properties target = new Properties();
        for (DriverPropertyInfo property : DriverManager.getDriver(url).getPropertyInfo(url, new Properties())) {
            if (property.value != null) {
                target.setProperty(property.name, property.value);
            }
        }
        String password = target.getProperty("password", "");
        return "host=" + target.getProperty("PGHOST") + " port=" + target.getProperty("PGPORT")
                + " user=" + quote(target.getProperty("user", System.getProperty("user.name")))
                + (password.isEmpty() ? "" : " password=" + quote(password));
    }

    private static String quote(String value) {
        return "'" + value.replace("'", "''") + "'";
    }
}
