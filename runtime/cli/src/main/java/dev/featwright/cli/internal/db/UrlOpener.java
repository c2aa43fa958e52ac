package dev.featwright.cli.internal.db;

import dev.featwright.cli.internal.Refusal;
import java.io.File;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;

/** Opens connections by a JDBC URL. No message repeats the URL, which may hold a password. */
public final class UrlOpener implements Connections.Opener {

    private static final Pattern WAREHOUSE = Pattern.compile("(?i)jdbc:(snowflake|bigquery|teradata|hive2):");
    private static final Pattern LOGIN_REFUSED = Pattern.compile("28...|08004");
    private static final Map<String, String> DRIVERS = Map.of(
            "sqlite", "org.xerial:sqlite-jdbc",
            "postgresql", "org.postgresql:postgresql",
            "mariadb", "org.mariadb.jdbc:mariadb-java-client",
            "mysql", "com.mysql:mysql-connector-j");

    private static final String FORMS =
            "Write jdbc:sqlite:shop.db, or jdbc:postgresql://host/shop, and likewise for mariadb and mysql."
                    + " Another database needs its driver on the class path.";

    private final String url;
    private final Driver driver;
    private final Login login;

    public UrlOpener(String url, Login login, MissingFile missing, Consumer<String> warnings) {
        if (WAREHOUSE.matcher(url).lookingAt()) {
            throw Refusal.usage("A warehouse is only read. Give its URL as --from-url.");
        }
        // What an unset variable leaves. SQLite would open a temporary database, and drop it at the end.
        if (url.matches("(?is)jdbc:sqlite:(file:)?\\s*(\\?.*)?")) {
            throw Refusal.usage("The SQLite URL names no file. Write jdbc:sqlite:shop.db.");
        }
        this.driver = driverOf(url);
        this.url = usable(url, missing, warnings);
        this.login = login;
    }

    @Override
    public Connection open() throws SQLException {
        try {
            return driver.connect(url, login.properties());
        } catch (SQLException e) {
            if (!LOGIN_REFUSED.matcher(String.valueOf(e.getSQLState())).matches()) {
                throw e;
            }
            throw new SQLException(e.getMessage() + " (" + login.origin() + ")", e.getSQLState(), e);
        }
    }

    /** SQLite creates whatever file it is asked to open, so a slip would leave an empty database behind. */
    private static String usable(String url, MissingFile missing, Consumer<String> warnings) {
        Optional<File> file = SqliteFiles.namedBy(url);
        if (missing == MissingFile.CREATE || file.isEmpty() || file.get().exists()) {
            return url;
        }
        String absence = "There is no SQLite file " + file.get() + ".";
        if (missing == MissingFile.REFUSE) {
            throw Refusal.failed(absence + " Check its name. Only a command that writes creates it.");
        }
        warnings.accept(absence + " A run would create it.");
        return "jdbc:sqlite::memory:";
    }

    private static Driver driverOf(String url) {
        // PostgreSQL's driver logs a URL that it cannot parse.
        Logger log = Logger.getLogger("org.postgresql");
        Level level = log.getLevel();
        log.setLevel(Level.OFF);
        try {
            return DriverManager.getDriver(url);
        } catch (SQLException noDriver) {
            throw unusable(url);
        } finally {
            log.setLevel(level);
        }
    }

    private static Refusal unusable(String url) {
        for (Map.Entry<String, String> known : DRIVERS.entrySet()) {
            String start = "jdbc:" + known.getKey() + ":";
            if (url.startsWith(start)
                    && DriverManager.drivers().noneMatch(driver -> accepts(driver, start + "//host/shop"))) {
                return Refusal.failed(
                        "The database needs the JDBC driver " + known.getValue() + ". Add it to the class path.");
            }
        }
        return Refusal.usage("No JDBC driver takes the URL. " + FORMS);
    }

    private static boolean accepts(Driver driver, String url) {
        try {
            return driver.acceptsURL(url);
        } catch (SQLException e) {
            return false;
        }
    }
}
