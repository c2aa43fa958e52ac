package dev.featwright.samples.sparkbenchmarks;

import dev.featwright.runtime.Dialect;
import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.spark.SparkDatabase;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.Map;

/** The database that a race writes to. */
final class Postgres implements AutoCloseable {

    private final TestDatabase database = Servers.require(Engine.POSTGRESQL).createDatabase();
    private final Map<String, String> checksums = new HashMap<>();

    String url() {
        return database.url();
    }

    SparkDatabase forSpark() {
        return SparkDatabase.at(url());
    }

    void execute(String sql) throws SQLException {
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Leaves an empty table or none, and no pages for the next contender to write out. */
    void reset(FeatureSetDefinition<?, ?, ?> set, boolean withTable) throws SQLException {
        execute("DROP TABLE IF EXISTS " + set.table());
        if (withTable) {
            execute(set.ddl(Dialect.POSTGRESQL));
        }
        execute("CHECKPOINT");
    }

    /** The table must hold so many rows, and the same ones each time that it does. */
    void check(String contender, FeatureSetDefinition<?, ?, ?> set, long rows) throws SQLException {
        String query = "SELECT count(*), sum(hash_record(ROW(%s))) FROM %s"
                .formatted(String.join(", ", set.columns().names()), set.table());
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            result.next();
            String found = result.getString(2);
            if (result.getLong(1) != rows
                    || !found.equals(checksums.computeIfAbsent(set.table() + rows, first -> found))) {
                throw new IllegalStateException(contender + " left other rows in " + set.table() + ".");
            }
        }
    }

    @Override
    public void close() {
        database.close();
    }
}
