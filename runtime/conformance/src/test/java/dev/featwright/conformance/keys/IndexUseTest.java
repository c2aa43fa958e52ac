package dev.featwright.conformance.keys;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.values.Cases;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.testservers.Engine;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;

/** Asks each database how it would run the statements that a run reports. */
class IndexUseTest {
    private static final int STORED = 3000;

    @FeatureSet(
            key = {"token", "shop", "on_day"},
            source = "raw")
    record Shelf(
            UUID token,
            String shop,
            LocalDate onDay,
            @Feature int n) {}

    @OnEveryDatabase
    void theAntiJoinUsesTheKeyUnderAnotherCollation(Db db) {
        db.execute(
                "CREATE TABLE raw (id "
                        + db.pick("TEXT COLLATE NOCASE", "TEXT COLLATE \"POSIX\"", "VARCHAR(20) CHARACTER SET latin1")
                        + ", n INT)",
                "INSERT INTO raw VALUES ('k1', 1), ('K1', 2)");
        Pipeline<KeyTypes.ByText, ByTextFeatures, ByTextFeatureDao> pipeline =
                ByTextFeatureSet.on(db.jdbi()).from("raw");
        pipeline.dao().upsert(IntStream.range(0, STORED).mapToObj(n -> new ByTextFeatures("k" + n, n)));

        List<String> planned = pipeline.plan().sql();

        assertThat(pipeline.run().inserted()).isEqualTo(1);
        assertSearchesTheKey(db, "by_text_features", statement(planned, "JOIN .*by_text_features"));
    }

    @OnEveryDatabase
    void compositeKeysAreJoinedAndLookedUpByTheKey(Db db) {
        db.execute(
                "CREATE TABLE raw (token " + db.pick("TEXT", "UUID", "CHAR(36)")
                        + ", shop VARCHAR(20), on_day DATE, n INT)",
                "INSERT INTO raw VALUES ('" + new UUID(1, 1) + "', 'S1', '2024-05-01', 1)");
        Pipeline<Shelf, ShelfFeatures, ShelfFeatureDao> pipeline = ShelfFeatureSet.on(db.jdbi());
        pipeline.dao()
                .upsert(IntStream.range(0, STORED)
                        .mapToObj(n -> new ShelfFeatures(new UUID(n, n), "s" + n, LocalDate.of(2024, 5, 1), n)));

        List<String> planned = pipeline.plan().sql();
        RunReport report = pipeline.run();

        assertSearchesTheKey(db, "shelf_features", statement(planned, "JOIN .*shelf_features"));
        String key = db.pick(
                "('%s', '%s', '2024-05-01')",
                "(UUID '%s', VARCHAR '%s', DATE '2024-05-01')", "('%s', '%s', '2024-05-01')");
        String one = key.formatted(new UUID(1, 1), "s1");
        Cases.each(
                List.of(one, one + ", " + key.formatted(new UUID(2, 2), "é")),
                keys -> assertSearchesTheKey(
                        db,
                        "shelf_features",
                        statement(report.sql(), "\\{keys}").replace("{keys}", keys)));
    }

    private static String statement(List<String> statements, String pattern) {
        return statements.stream()
                .filter(java.util.regex.Pattern.compile(pattern).asPredicate())
                .findFirst()
                .orElseThrow();
    }

    private static void assertSearchesTheKey(Db db, String table, String query) {
        if (db.engine() == Engine.POSTGRESQL) {
            db.execute("ANALYZE raw, " + table);
        }
        String plan = String.join(
                "\n",
                db.rows(db.pick(
                                "EXPLAIN QUERY PLAN ",
                                "EXPLAIN ",
                                db.engine() == Engine.MYSQL ? "EXPLAIN FORMAT=TRADITIONAL " : "EXPLAIN ")
                        + query));
        assertThat(plan)
                .containsPattern(db.pick(
                        "SEARCH f USING (COVERING INDEX|INDEX|PRIMARY KEY)",
                        "Index (Only )?Scan using \\w+ on " + table + " f .*\\s+Index Cond",
                        "\\|f\\|(null\\|)?(const|eq_ref|ref|range)\\|PRIMARY\\|PRIMARY\\|"));
    }
}
