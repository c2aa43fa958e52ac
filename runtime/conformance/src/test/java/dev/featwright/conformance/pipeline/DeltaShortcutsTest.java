package dev.featwright.conformance.pipeline;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureDao;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.testservers.Engine;
import java.util.List;
import java.util.UUID;

/** The quicker ways to a delta find exactly the rows that the join would. */
class DeltaShortcutsTest {

    @FeatureSet(key = "id", source = "raw")
    record Token(UUID id, @Feature int n) {}

    @FeatureSet(key = "id", source = "raw")
    record Code(String id, @Feature int n) {}

    @OnEveryDatabase
    void keysWithoutAGapSpareTheJoin(Db db) {
        db.execute("CREATE TABLE raw_items (id INTEGER PRIMARY KEY, label TEXT, price DOUBLE PRECISION)");
        Items.add(db, 3, 1500);
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = ItemFeatureSet.on(db.jdbi());
        pipeline.run();
        Items.add(db, 1, 2);
        Items.add(db, 1501, 1503);

        RunReport report = pipeline.run();

        assertThat(counts(report)).isEqualTo("5 fetched, 5 inserted");
        assertThat(report.sql())
                .anyMatch(sql -> sql.contains(" < 3 OR "))
                .noneMatch(sql -> sql.matches("(?s).*JOIN .item_features.*"));
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(1503));
    }

    @OnEveryDatabase
    void aGapIsFilledWhereverItIs(Db db) {
        db.execute("CREATE TABLE raw_items (id INTEGER PRIMARY KEY, label TEXT, price DOUBLE PRECISION)");
        Items.add(db, 1, 1500);
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = ItemFeatureSet.on(db.jdbi());
        pipeline.run();

        for (int gap : List.of(1, 2, 1000, 1001, 1002, 1499, 1500)) {
            db.execute("DELETE FROM item_features WHERE id = " + gap);
            assertThat(counts(pipeline.run())).as("key %d", gap).isEqualTo("1 fetched, 1 inserted");
        }
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(1500));
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void rowIdsWithGapsAreMergedWithTheStoredKeys(Db db) {
        db.execute("CREATE TABLE raw_items (id INTEGER PRIMARY KEY, label TEXT, price DOUBLE PRECISION)");
        Items.add(db, 1, 30);
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = ItemFeatureSet.on(db.jdbi());
        pipeline.from("SELECT * FROM raw_items WHERE id % 3 = 0").run();

        RunReport report = pipeline.from("SELECT * FROM raw_items WHERE id % ? <> 1 AND label <> ? -- {table}", 3, "")
                .run();

        assertThat(counts(report)).isEqualTo("10 fetched, 10 inserted");
        assertThat(report.sql()).anyMatch(sql -> sql.contains("EXCEPT"));
        assertThat(db.rows("SELECT DISTINCT id % 3 FROM item_features")).containsExactlyInAnyOrder("0", "2");
        assertThat(counts(pipeline.limit(2).run())).isEqualTo("2 fetched, 2 inserted");
        assertThat(db.rows("SELECT id FROM item_features WHERE id % 3 = 1")).containsExactly("1", "4");
    }

    @OnEveryDatabase
    void aBadKeyAmongStoredOnesIsStillFound(Db db) {
        db.execute("CREATE TABLE raw_items (id DECIMAL(9, 1), label TEXT, price DOUBLE PRECISION)");
        Items.add(db, 1, 3);
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = ItemFeatureSet.on(db.jdbi());
        pipeline.run();

        db.execute("INSERT INTO raw_items VALUES (1.5, 'x', 1)");
        assertThat(failureOf(Stage.FETCH, pipeline::run)).hasMessageContaining("1.5 does not fit");
        db.execute("UPDATE raw_items SET id = NULL WHERE label = 'x'");
        assertThat(failureOf(Stage.FETCH, pipeline::run)).hasMessageContaining("cannot be NULL");
    }

    @OnEveryDatabase
    void aNullKeyIsStillFoundInAColumnOfIntegers(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = Items.create(db, 3);
        pipeline.run();
        db.execute("INSERT INTO raw_items VALUES (NULL, 'x', 1)");

        assertThat(failureOf(Stage.FETCH, pipeline::run)).hasMessageContaining("cannot be NULL");
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aSearchByAnotherRowIdProvesNothingAboutTheKey(Db db) {
        db.execute(
                "CREATE TABLE raw (n INTEGER PRIMARY KEY, id, label, price)",
                "INSERT INTO raw VALUES (1, 1, 'a', 1), (2, 2, 'a', 1), (3, 1.5, 'a', 1)");
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = ItemFeatureSet.on(db.jdbi());
        pipeline.from("SELECT * FROM raw WHERE n < 3").run();

        assertThat(failureOf(Stage.FETCH, pipeline.from("SELECT * FROM raw WHERE n = 3")::run))
                .hasMessageContaining("1.5 does not fit");
    }

    @OnEveryDatabase
    void aNullKeyInAnAdoptedTableFillsNoGap(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = Items.create(db, 3);
        db.execute(
                "CREATE TABLE item_features (id BIGINT UNIQUE)", "INSERT INTO item_features VALUES (1), (NULL), (3)");

        assertThat(pipeline.onChange(OnChange.ACCEPT).run().inserted()
                        + pipeline.run().inserted())
                .isEqualTo(1);
        db.execute("DELETE FROM item_features WHERE id = 2");
        assertThat(counts(pipeline.run())).isEqualTo("1 fetched, 1 inserted");
    }

    @OnEveryDatabase
    void aKeyThatTheSourceSpellsOtherwiseIsTaken(Db db) {
        String upper = "ABCDEFAB-0000-0000-0000-00000000000";
        db.execute(
                "CREATE TABLE raw (id " + db.pick("TEXT", "UUID", "VARCHAR(36) COLLATE utf8mb4_bin") + ", n INT)",
                "INSERT INTO raw VALUES ('" + upper + "1', 1)");
        TokenFeatureSet.on(db.jdbi()).run();
        db.execute("INSERT INTO raw VALUES ('" + upper + "2', 2)");

        assertThat(counts(TokenFeatureSet.on(db.jdbi()).run())).isEqualTo("1 fetched, 1 inserted");
        assertThat(counts(TokenFeatureSet.on(db.jdbi()).run())).isEmpty();
    }

    @OnEveryDatabase
    void deltasOfAnySizeAreWhole(Db db) {
        db.execute("CREATE TABLE raw (id VARCHAR(20), n INT)", "INSERT INTO raw VALUES ('K1', 0)");
        Pipeline<Code, CodeFeatures, CodeFeatureDao> pipeline =
                CodeFeatureSet.on(db.jdbi()).from("SELECT * FROM raw WHERE n >= ?", 0);
        pipeline.run();

        int stored = 0;
        for (int added : List.of(1, 1500, 30_001)) {
            db.execute("INSERT INTO raw SELECT concat('k', n), n FROM " + Items.numbers(stored + 1, stored + added));
            stored += added;
            assertThat(counts(pipeline.run())).isEqualTo(added + " fetched, " + added + " inserted");
        }
        assertThat(db.count("code_features")).isEqualTo(stored + 1);
        assertThat(counts(pipeline.run())).isEmpty();
    }
}
