package dev.featwright.conformance.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.values.Cases;
import dev.featwright.conformance.values.Pools;
import dev.featwright.conformance.values.Settings;
import dev.featwright.conformance.values.Tier;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Write;
import dev.featwright.testservers.Engine;
import java.math.BigDecimal;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;

class UsersSqlTest {
    @FeatureSet(key = "id")
    record Note(long id, @Feature String body) {}

    private static final List<String> EVERYWHERE = List.of(
            "SELECT * FROM notes -- end",
            "SELECT * FROM notes; -- end",
            "/* first; */ SELECT * FROM notes /* ) */ ;\n;\r\n",
            "SELECT id, ';' AS body FROM notes",
            "SELECT id, '9:30? :name <x> {table} {s.id} {fn now()} {' AS body FROM notes",
            "SELECT id, '\\d+' AS body FROM notes",
            "SELECT id, 'it''s -- /* here' AS body FROM notes",
            "SELECT id, -- who's this?\n body FROM notes",
            "WITH s AS (SELECT * FROM notes), f AS (SELECT * FROM s) SELECT * FROM f ORDER BY id DESC;",
            "SELECT * FROM notes WHERE id = 1 UNION ALL SELECT * FROM notes WHERE id > 1 ORDER BY 1",
            "SELECT id, max(body) AS body, count(*), row_number() OVER (ORDER BY id) FROM notes GROUP BY id");

    @OnEveryDatabase
    void givesTheRowsThatTheDatabaseItselfGives(Db db) {
        List<String> own = db.pick(
                List.of("SELECT id, body, 1 AS [a;b)] FROM notes", "SELECT id, '\\' AS body FROM notes; --end"),
                List.of(
                        "SELECT id, id::text AS body FROM notes",
                        "SELECT id, (arr[1:2])::text AS body FROM notes, (SELECT ARRAY[4, 5, 6] AS arr) a",
                        "SELECT id, $x$ ');$$ $x$ || E'\\';' || '\\' AS body FROM notes /* a /* b */ ; */",
                        "SELECT * FROM notes WHERE '{\"a\": 1}'::jsonb ? 'a' AND '[\"b\"]'::jsonb ?| ARRAY['b']",
                        "TABLE notes"),
                List.of(
                        "SELECT id, 'a\\';' AS body FROM notes # who's this?",
                        "SELECT id, \"x;\" AS body, 1--1 AS `a;b)` FROM notes",
                        "SELECT /*! STRAIGHT_JOIN */ * FROM notes /*! WHERE id > 0 */"));
        db.execute(
                "CREATE TABLE notes (id INT, body VARCHAR(20))",
                "INSERT INTO notes VALUES (1, 'a'), (2, 'b'), (3, 'c')");
        try (HikariDataSource pool = Pools.open(db)) {
            Cases.each(Stream.concat(EVERYWHERE.stream(), own.stream()).toList(), query -> {
                Pipeline<Note, NoteFeatures, NoteFeatureDao> pipeline =
                        NoteFeatureSet.on(pool).from(query);
                List<NoteFeatures> expected = directly(pool, query);
                pipeline.write(Write.OVERWRITE).run();
                assertThat(pipeline.dao().stream()).hasSize(3).containsExactlyInAnyOrderElementsOf(expected);

                db.execute("DELETE FROM note_features WHERE id > 1");
                assertThat(pipeline.limit(1).run().inserted()).isEqualTo(1);
                assertThat(pipeline.run().inserted()).isEqualTo(1);
                assertThat(pipeline.dao().stream()).containsExactlyInAnyOrderElementsOf(expected);
            });
        }
    }

    @OnEveryDatabase
    void bindsParametersOfEachType(Db db) {
        db.execute(
                "CREATE TABLE notes (id INT, body VARCHAR(20), price DECIMAL(9, 2), on_day DATE, seen "
                        + db.pick("TEXT", "TIMESTAMPTZ", "DATETIME") + ", token " + db.pick("TEXT", "UUID", "CHAR(36)")
                        + ", done BOOLEAN)",
                "INSERT INTO notes (id, body) VALUES (1, 'first'), (3, 'third')",
                "INSERT INTO notes VALUES (2, 'GOLD', 19.99, '2024-05-01', '2024-05-01 10:00:00" + db.pick("", "Z", "")
                        + "', '" + new UUID(1, 2) + "', TRUE)");
        String query =
                "SELECT id, -- who's this?\n body, '9:30?' AS hint FROM notes /* ? */ WHERE id > ? AND body = ? AND price = ? AND on_day = ? AND seen = ? AND token = ? AND done = ?; -- ?";
        Object[] values = {
            1L,
            Tier.GOLD,
            new BigDecimal("19.99"),
            LocalDate.of(2024, 5, 1),
            OffsetDateTime.parse("2024-05-01T12:00+02:00"),
            new UUID(1, 2),
            true
        };
        Cases.each(Settings.of(db), setting -> {
            try (HikariDataSource pool = setting.open(db)) {
                Pipeline<Note, NoteFeatures, NoteFeatureDao> pipeline = NoteFeatureSet.on(pool);
                pipeline.from("SELECT id, ? AS body FROM notes WHERE id = ?", "'; \\ é?", 1)
                        .write(Write.OVERWRITE)
                        .run();
                pipeline.from(query, values).run();
                assertThat(pipeline.dao().stream())
                        .containsExactly(new NoteFeatures(1, "'; \\ é?"), new NoteFeatures(2, "GOLD"));
            }
        });
    }

    @OnEveryDatabase
    void refusesTooFewOrTooManyParameters(Db db) {
        Cases.each(
                List.of(List.of(), List.of(1, 2)),
                values -> assertThatThrownBy(NoteFeatureSet.on(db.jdbi())
                                .from("SELECT 1 AS id, 'a' AS body WHERE 1 = ?", values.toArray())::validate)
                        .isInstanceOf(FeatwrightException.class)
                        .hasMessageContaining("source"));
    }

    @OnEveryDatabase(only = Engine.POSTGRESQL)
    void aQuestionMarkOperatorIsDoubledBesideParameters(Db db) {
        String query = "SELECT 1 AS id, 'a' AS body WHERE '{\"k\": 1}'::jsonb ?? ?";

        assertThat(NoteFeatureSet.on(db.jdbi()).from(query, "k").dao().fetchAll())
                .containsExactly(new Note(1, "a"));
    }

    @OnEveryDatabase
    void keepsTheQuerysOrder(Db db) {
        db.execute(
                "CREATE TABLE notes (id INT PRIMARY KEY, body VARCHAR(20), place INT)",
                "INSERT INTO notes VALUES (1, 'a', 3), (2, 'b', 5), (3, 'c', 1), (4, 'd', 4), (5, 'e', 2)");
        List<String> queries = new ArrayList<>(List.of(
                "SELECT id, body FROM notes ORDER BY place",
                "select id, body from notes order /* . */ by place limit 9; -- end",
                "(SELECT id, body FROM notes ORDER BY place)",
                "SELECT * FROM notes WHERE id < 3 UNION ALL SELECT * FROM notes WHERE id >= 3 ORDER BY place",
                "SELECT a.*, b.place FROM notes a JOIN notes b ON a.id = b.id ORDER BY b.place"));
        queries.addAll(db.pick(
                List.of(),
                List.of("SELECT * FROM notes ORDER BY place FOR SHARE"),
                List.of("SELECT * FROM notes ORDER BY place LOCK IN SHARE MODE")));
        if (db.engine() == Engine.MARIADB) {
            queries.add("SELECT * FROM notes ORDER BY place OFFSET 0 ROWS");
        }
        try (HikariDataSource pool = Pools.open(db)) {
            NoteFeatureSet.on(pool).from("notes").run();
            Cases.each(queries, query -> {
                db.execute("DELETE FROM note_features");
                Pipeline<Note, NoteFeatures, NoteFeatureDao> pipeline =
                        NoteFeatureSet.on(pool).from(query).chunkSize(2);
                assertThat(pipeline.dao().fetchAll().map(Note::id)).containsExactly(3L, 5L, 1L, 4L, 2L);
                pipeline.limit(2).run();
                assertThat(pipeline.dao().fetchDelta().map(Note::id)).containsExactly(1L, 4L, 2L);
                pipeline.limit(2).run();
                assertThat(pipeline.dao().fetchDelta().map(Note::id)).containsExactly(2L);
            });
        }
    }

    @OnEveryDatabase
    void refusesWhatIsNotOneQuery(Db db) {
        db.execute("CREATE TABLE notes (id INT, body VARCHAR(20))", "INSERT INTO notes VALUES (1, 'a')");

        Cases.each(
                List.of(
                        "SELECT * FROM notes; DELETE FROM notes",
                        "DELETE FROM notes",
                        "-- nothing",
                        "SELECT * FROM nowhere",
                        "SELECT 'open"),
                text -> assertThatThrownBy(NoteFeatureSet.on(db.jdbi()).from(text)::run)
                        .isInstanceOf(FeatwrightException.class)
                        .hasMessageContaining("source"));

        assertThat(db.count("notes")).isEqualTo(1);
    }

    private static List<NoteFeatures> directly(DataSource database, String query) throws SQLException {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            // Drivers take what follows a semicolon for a second statement.
            statement.execute(query.replace(";\n;", ""));
            try (ResultSet rows = statement.getResultSet()) {
                List<NoteFeatures> result = new ArrayList<>();
                while (rows.next()) {
                    result.add(new NoteFeatures(rows.getLong("id"), rows.getString("body")));
                }
                return result;
            }
        }
    }
}
