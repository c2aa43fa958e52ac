package dev.featwright.testservers;

import java.util.List;
import java.util.Optional;

/**
 * Finds the database servers. Each starts on first use, on a free loopback port, and is stopped and deleted when the JVM
 * exits.
 *
 * <p>These environment variables steer it. Each is also a system property, as in {@code featwright.test.require}.
 *
 * <ul>
 *   <li>{@code FEATWRIGHT_TEST_ENGINES=sqlite,postgresql} narrows {@link #selected()}.
 *   <li>{@code FEATWRIGHT_TEST_REQUIRE=mysql,pgbouncer} makes it an error for one of these to be missing.
 *   <li>{@code FEATWRIGHT_TEST_POSTGRESQL_URL}, {@code FEATWRIGHT_TEST_MARIADB_URL} and {@code
 *       FEATWRIGHT_TEST_MYSQL_URL} give the JDBC URL of a running server, for a user who may create databases.
 *   <li>{@code FEATWRIGHT_TEST_MYSQLD} names the program that starts MySQL.
 *   <li>{@code FEATWRIGHT_TEST_QUICK=true} starts servers that do not wait for the disk. Their data outlives a crash of
 *       the server, but not of the machine. The build sets it.
 * </ul>
 */
public final class Servers {

    private static final ServerRegistry REGISTRY = new ServerRegistry(Settings.SYSTEM);

    private Servers() {}

    /** The engines that tests should run on, installed or not. */
    public static List<Engine> selected() {
        return Settings.SYSTEM.selectedEngines();
    }

    /**
     * The engine's server, or empty when it is not installed.
     *
     * @throws IllegalStateException if it fails to start, or is required and not installed
     */
    public static Optional<Server> find(Engine engine) {
        return REGISTRY.find(engine);
    }

    /** Like {@link #find}, but a server that is not installed is always an error. */
    public static Server require(Engine engine) {
        return find(engine).orElseThrow(() -> notInstalled(engine));
    }

    /** One sentence on how to install the engine. */
    public static String howToGet(Engine engine) {
        return switch (engine) {
            case SQLITE -> "SQLite comes with its JDBC driver, so there is nothing to install.";
            case POSTGRESQL ->
                "To get PostgreSQL, run scripts/install-servers, install the package postgresql (apt or Homebrew),"
                        + " or set FEATWRIGHT_TEST_POSTGRESQL_URL.";
            case MARIADB ->
                "To get MariaDB, run scripts/install-servers, install mariadb-server (apt) or mariadb (Homebrew),"
                        + " or set FEATWRIGHT_TEST_MARIADB_URL.";
            case MYSQL ->
                "To get MySQL, run scripts/install-servers with micromamba on PATH,"
                        + " or set FEATWRIGHT_TEST_MYSQLD or FEATWRIGHT_TEST_MYSQL_URL.";
        };
    }

    static IllegalStateException notInstalled(Engine engine) {
        return new IllegalStateException(engine + " is required but not installed. " + howToGet(engine));
    }
}
