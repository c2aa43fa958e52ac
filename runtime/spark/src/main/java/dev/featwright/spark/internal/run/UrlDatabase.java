package dev.featwright.spark.internal.run;

import dev.featwright.runtime.internal.connect.Secrets;
import dev.featwright.spark.SparkDatabase;
import java.sql.Connection;
import java.sql.Driver;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import java.util.ServiceLoader;

/** A database that is reached by its JDBC URL. */
public record UrlDatabase(String url, Map<String, String> properties) implements SparkDatabase {

    /** {@code DriverManager} looks for drivers once, which an executor may do before it has the application's jar. */
    @Override
    public Connection connect() throws SQLException {
        Properties given = new Properties();
        given.putAll(properties);
        for (Driver driver : ServiceLoader.load(Driver.class)) {
            if (driver.acceptsURL(url)) {
                return driver.connect(url, given);
            }
        }
        throw new SQLException("no JDBC driver on the class path takes the URL " + this);
    }

    @Override
    public String toString() {
        return Secrets.redact(url);
    }
}
