package dev.featwright.conformance.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureIndex;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.values.Cases;
import dev.featwright.conformance.values.Settings;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import java.util.ArrayList;
import java.util.List;

class NamesTest {
    @FeatureSet(key = "order", source = "lines_sold", indexes = @FeatureIndex({"when", "unit price"}))
    record Line(
            long order,
            @Feature int when,
            @Feature int rank,
            @Feature @FeatureColumn(name = "ShopId") int shopId,
            @Feature(name = "unit price") double unitPrice) {}

    @FeatureSet(
            key = "id",
            indexes = {@FeatureIndex("a"), @FeatureIndex("b")})
    record Pair(long id, @Feature int a, @Feature int b) {}

    @OnEveryDatabase
    void takesReservedWordsCapitalsAndSpaces(Db db) {
        db.execute(
                quoted(
                        db,
                        "CREATE TABLE lines_sold ([order] INT, [when] INT, [rank] INT, [ShopId] INT, [unit price] DOUBLE PRECISION)"),
                "INSERT INTO lines_sold VALUES (1, 2, 3, 4, 5.5)");
        Pipeline<Line, LineFeatures, LineFeatureDao> pipeline = LineFeatureSet.on(db.jdbi());
        pipeline.run();
        db.execute("INSERT INTO lines_sold VALUES (2, 0, 0, 0, 0.5)", quoted(db, "UPDATE lines_sold SET [rank] = 9"));

        assertThat(pipeline.run().inserted()).isEqualTo(1);
        assertThat(pipeline.fetch(Fetch.ALL).run().updated()).isEqualTo(1);
        assertThat(pipeline.dao().delete(2)).isTrue();

        assertThat(db.rows(quoted(db, "SELECT [order], [when], [rank], [ShopId], [unit price] FROM line_features")))
                .containsExactly("1|2|9|4|5.5");
    }

    @OnEveryDatabase
    void derivesStableDistinctNamesFromTheLongestTableNames(Db db) {
        for (String last : List.of("1", "2")) {
            Pipeline<Pair, PairFeatures, PairFeatureDao> pipeline = PairFeatureSet.on(db.jdbi())
                    .from("SELECT 1 AS id, 2 AS a, 3 AS b")
                    .into("t".repeat(62) + last);
            assertThat(pipeline.run().indexesAdded()).hasSize(2);

            RunReport second = pipeline.run();

            assertThat(second.sql()).noneMatch(sql -> sql.startsWith("CREATE INDEX") || sql.startsWith("ALTER"));
            assertThat(second.tableCreated()).isFalse();
            assertThat(second.fetched()).isZero();
        }
    }

    @OnEveryDatabase
    void readsATableByItsName(Db db) {
        List<String> tables = List.of("pairs", quoted(db, "[Order Pairs]"), quoted(db, "[a]]b]"), "जोड़े");
        tables.forEach(table -> db.execute(
                "CREATE TABLE " + table + " (id INT, a INT, b INT)", "INSERT INTO " + table + " VALUES (1, 2, 3)"));
        db.execute("CREATE VIEW selected AS SELECT * FROM pairs");
        List<String> sources = new ArrayList<>(tables);
        sources.addAll(List.of(
                " pairs; -- all",
                "\"Order Pairs\"",
                "selected",
                db.pick("main", "public", db.database().name()) + ".pairs"));

        Cases.each(
                sources,
                source -> assertThat(
                                PairFeatureSet.on(db.jdbi()).from(source).dao().fetchAll())
                        .containsExactly(new Pair(1, 2, 3)));
    }

    @OnEveryDatabase
    void takesAJoinThatRepeatsANameWhichTheRecordDoesNotUse(Db db) {
        db.execute(
                "CREATE TABLE lefts (id INT, link INT, a INT)",
                "CREATE TABLE rights (link INT, b INT)",
                "INSERT INTO lefts VALUES (1, 7, 2), (2, 7, 4)",
                "INSERT INTO rights VALUES (7, 3)");
        String join = "SELECT * FROM lefts l JOIN rights r ON l.link = r.link WHERE id <= ? -- end";
        Pipeline<Pair, PairFeatures, PairFeatureDao> pipeline = PairFeatureSet.on(db.jdbi());

        pipeline.from(join, 1).run();
        assertThat(pipeline.from(join, 2).run().fetched()).isEqualTo(1);

        assertThat(pipeline.dao().stream()).containsExactly(new PairFeatures(1, 2, 3), new PairFeatures(2, 4, 3));
        Cases.each(Settings.of(db), setting -> {
            try (HikariDataSource pool = setting.open(db)) {
                assertThat(PairFeatureSet.on(pool).from(join, 1).dao().fetchAll())
                        .containsExactly(new Pair(1, 2, 3));
            }
        });
    }

    @OnEveryDatabase
    void namesAColumnThatIsMissingOrRepeated(Db db) {
        assertThatThrownBy(PairFeatureSet.on(db.jdbi()).from("SELECT 1 AS id, 2 AS a, 3 AS a")::validate)
                .isInstanceOf(FeatwrightException.class)
                .hasMessageContainingAll("2 columns that match \"a\"", "no column \"b\"", "Its columns: id, a, a.");
    }

    /** Turns square brackets into the database's quotes. */
    private static String quoted(Db db, String sql) {
        return sql.replaceAll("[\\[\\]]", db.pick("\"", "\"", "`"));
    }
}
