package dev.featwright.expressions.support;

import static java.util.stream.Collectors.joining;

import dev.featwright.expressions.spec.Field;
import dev.featwright.expressions.spec.Measure;
import dev.featwright.testservers.Engine;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Stores a scenario's facts as the table {@code sales}, with a collation that ignores case. */
final class SourceTable {

    private static final int ROWS_PER_INSERT = 500;
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSSSSS", Locale.ROOT);

    private final Database database;
    private final Engine engine;

    SourceTable(Database database) {
        this.database = database;
        this.engine = database.engine();
    }

    void fill(Scenario scenario) throws SQLException {
        List<Field> fields = Stream.concat(
                        scenario.spec().measures().stream().map(Measure::field), scenario.spec().categories().stream())
                .distinct()
                .toList();
        List<Field> columns = Stream.concat(scenario.spec().leadingColumns().stream(), fields.stream())
                .toList();
        List<List<Object>> rows = scenario.facts().stream()
                .map(fact -> Stream.concat(
                                Stream.concat(fact.key().stream(), Stream.of(fact.time())),
                                fields.stream().map(fact::get))
                        .toList())
                .toList();
        if (engine == Engine.POSTGRESQL) {
            database.execute(
                    "CREATE COLLATION IF NOT EXISTS loose (provider = icu, locale = 'und-u-ks-level1', deterministic = false)");
        }
        database.execute("DROP TABLE IF EXISTS sales");
        database.execute(IntStream.range(0, columns.size())
                .mapToObj(at -> database.quote(columns.get(at).column().orElseThrow()) + " "
                        + type(rows.stream()
                                .map(row -> row.get(at))
                                .filter(Objects::nonNull)
                                .findFirst()
                                .orElse(0.0)))
                .collect(joining(", ", "CREATE TABLE sales (", ")")));
        database.execute("BEGIN");
        for (int start = 0; start < rows.size(); start += ROWS_PER_INSERT) {
            database.execute(rows.subList(start, Math.min(rows.size(), start + ROWS_PER_INSERT)).stream()
                    .map(row -> row.stream().map(this::literal).collect(joining(", ", "(", ")")))
                    .collect(joining(", ", "INSERT INTO sales VALUES ", "")));
        }
        database.execute("COMMIT");
    }

    private String type(Object sample) {
        if (sample instanceof String) {
            return pick("TEXT COLLATE NOCASE", "TEXT COLLATE loose", "VARCHAR(60) COLLATE utf8mb4_general_ci");
        } else if (sample instanceof LocalDateTime) {
            return pick("TEXT", "TIMESTAMP", "DATETIME(6)");
        } else if (sample instanceof Instant) {
            return pick("TEXT", "TIMESTAMPTZ", "TIMESTAMP(6) NULL");
        }
        return Map.of(
                        Long.class,
                        "BIGINT",
                        Double.class,
                        "DOUBLE PRECISION",
                        Boolean.class,
                        "BOOLEAN",
                        LocalDate.class,
                        "DATE")
                .get(sample.getClass());
    }

    private String literal(Object value) {
        if (value instanceof String text) {
            return "'" + (engine == Engine.MARIADB ? text.replace("\\", "\\\\") : text).replace("'", "''") + "'";
        } else if (value instanceof Instant instant) {
            return "'" + TIME.format(instant.atOffset(Database.SESSION_ZONE))
                    + (engine == Engine.MARIADB ? "" : Database.SESSION_ZONE) + "'";
        } else if (value instanceof LocalDateTime time) {
            // Every engine reads this, and a formatter would take much of the time of a large scenario.
            return "'" + time + "'";
        }
        return value instanceof Temporal ? "'" + value + "'" : String.valueOf(value);
    }

    private String pick(String sqlite, String postgresql, String mariadb) {
        return engine == Engine.SQLITE ? sqlite : engine == Engine.POSTGRESQL ? postgresql : mariadb;
    }
}
