package dev.featwright.spark;

import dev.featwright.runtime.internal.connect.PlainDataSource;
import dev.featwright.spark.internal.run.UrlDatabase;
import java.io.Serializable;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import javax.sql.DataSource;

/**
 * How the driver and each executor reach the feature table's database. It travels inside the tasks, so it appears in no
 * plan, setting or page of Spark's. A lambda can read the password on each machine, and then none travels.
 */
@FunctionalInterface
public interface SparkDatabase extends Serializable {

    /** By a JDBC URL, whose driver is in the application's jar or on Spark's class path. */
    static SparkDatabase at(String url) {
        return at(url, Map.of());
    }

    /** The same with the driver's properties, such as {@code user} and {@code password}. */
    static SparkDatabase at(String url, Map<String, String> properties) {
        return new UrlDatabase(url, Map.copyOf(properties));
    }

    /** A connection for the caller alone, who closes it. */
    Connection connect() throws SQLException;

    /** The same database, for a pipeline or a DAO. */
    default DataSource open() {
        return (PlainDataSource) this::connect;
    }
}
