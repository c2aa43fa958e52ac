package dev.featwright.expressions.support;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.featwright.expressions.formula.FeatureType;
import dev.featwright.expressions.spec.Field;
import dev.featwright.expressions.sql.SqlDialect;
import dev.featwright.expressions.sql.SqlExport;
import dev.featwright.expressions.time.TimeType;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import dev.featwright.testservers.TestDatabase;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An empty database on a real server, in a session whose zone is not UTC. */
public final class Database implements AutoCloseable {

    public static final String ENGINES = "dev.featwright.expressions.support.Database#engines";

    static final ZoneOffset SESSION_ZONE = ZoneOffset.of("-09:30");

    private final TestDatabase database;
    private final Connection connection;

    public Database(Engine engine) throws SQLException {
        database = Servers.find(engine)
                .orElseGet(() -> abort(Servers.howToGet(engine)))
                .createDatabase();
        connection =
                DriverManager.getConnection(database.url(engine == Engine.MARIADB ? "allowMultiQueries=true" : ""));
        execute(
                switch (engine) {
                    case POSTGRESQL -> "SET TIME ZONE 'Pacific/Marquesas'";
                    case MARIADB, MYSQL -> "SET time_zone = '" + SESSION_ZONE + "'";
                    case SQLITE -> "PRAGMA synchronous = OFF";
                });
    }

    /** Those that a script can be exported for. */
    public static List<Engine> engines() {
        return Servers.selected().stream()
                .filter(engine -> engine != Engine.MYSQL)
                .toList();
    }

    public Engine engine() {
        return database.engine();
    }

    public String name() {
        return database.name();
    }

    /** Another session. */
    public Connection connect() throws SQLException {
        return DriverManager.getConnection(database.url());
    }

    public SqlExport export(Scenario scenario) {
        SqlExport export = SqlExport.of(scenario.catalog(), SqlDialect.valueOf(engine().name()));
        return scenario.completeThrough()
                .map(Times::encode)
                .map(export::completeThrough)
                .orElse(export);
    }

    public void fill(Scenario scenario) throws SQLException {
        new SourceTable(this).fill(scenario);
    }

    /** Stores the facts, runs the whole text of the script, and reads what it wrote. */
    public Results run(Scenario scenario) throws SQLException {
        fill(scenario);
        execute(export(scenario).script().sql());
        return read(scenario, "", "");
    }

    /** One statement, or many. */
    public void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            if (engine() == Engine.SQLITE) {
                // Only this method of its driver goes past the first statement.
                statement.executeUpdate(sql);
            } else {
                statement.execute(sql);
            }
        }
    }

    /** Finds the features through the dictionary, as a user would. */
    public Results read(Scenario scenario, String qualifier, String prefix) throws SQLException {
        Map<String, List<List<String>>> tables = query("SELECT table_name, column_name, feature_name, value_type FROM "
                        + qualifier + prefix + scenario.spec().table() + "__dictionary")
                .stream()
                .collect(Collectors.groupingBy(entry -> entry.get(0)));
        int keys = scenario.spec().key().size();
        Results results = new Results();
        for (List<List<String>> entries : tables.values()) {
            String columns = Stream.concat(
                            scenario.spec().leadingColumns().stream().map(Field::name),
                            entries.stream().map(entry -> entry.get(1)))
                    .map(this::quote)
                    .collect(joining(", "));
            List<List<String>> rows = query("SELECT " + columns + " FROM " + qualifier
                    + quote(entries.get(0).get(0)));
            for (List<String> row : rows) {
                Map<String, Object> features = results.row(
                        row.subList(0, keys),
                        time(row.get(keys), scenario.spec().periods().startType()));
                for (int at = 0; at < entries.size(); at++) {
                    features.put(
                            entries.get(at).get(2),
                            value(
                                    row.get(keys + 1 + at),
                                    FeatureType.valueOf(entries.get(at).get(3))));
                }
            }
            assertThat(rows)
                    .as("every table has each row once")
                    .hasSize(results.rows().size());
        }
        return results;
    }

    public List<String> tables() throws SQLException {
        String sql = switch (engine()) {
            case SQLITE -> "SELECT name FROM sqlite_master WHERE type = 'table'";
            case POSTGRESQL -> "SELECT tablename FROM pg_tables WHERE schemaname = 'public'";
            case MARIADB, MYSQL -> "SHOW TABLES";
        };
        return query(sql).stream().map(row -> row.get(0)).toList();
    }

    @Override
    public void close() throws SQLException {
        connection.close();
        database.close();
    }

    String quote(String name) {
        return engine() == Engine.POSTGRESQL ? '"' + name + '"' : '`' + name + '`';
    }

    private List<List<String>> query(String sql) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet result = statement.executeQuery(sql)) {
            int width = result.getMetaData().getColumnCount();
            List<List<String>> rows = new ArrayList<>();
            while (result.next()) {
                List<String> row = new ArrayList<>();
                for (int column = 1; column <= width; column++) {
                    row.add(result.getString(column));
                }
                rows.add(row);
            }
            return rows;
        }
    }

    private static Temporal time(String text, TimeType type) {
        String iso = text.replace(' ', 'T');
        return switch (type) {
            case DATE -> LocalDate.parse(iso);
            case DATE_TIME -> LocalDateTime.parse(iso);
            case INSTANT ->
                OffsetDateTime.parse(iso.matches(".*T.*[+-].*") ? iso : iso + "Z")
                        .toInstant();
        };
    }

    private static Object value(String text, FeatureType type) {
        if (text == null) {
            return null;
        }
        return switch (type) {
            case NUMBER -> Double.valueOf(text);
            case FLAG -> Map.of("t", true, "f", false, "1", true, "0", false).get(text);
            case DATE -> LocalDate.parse(text);
            case CATEGORY -> text;
        };
    }
}
