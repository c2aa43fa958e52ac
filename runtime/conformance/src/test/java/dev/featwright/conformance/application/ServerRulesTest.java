package dev.featwright.conformance.application;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import dev.featwright.testservers.Engine;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jdbi.v3.core.Handle;

/** What administrators and hosting services switch on. */
class ServerRulesTest {

    @FeatureSet(
            key = {},
            source = "raw_items")
    record Entry(@Feature long id) {}

    @FeatureSet(key = "day")
    record Day(LocalDate day) {}

    @FeatureSet(key = "url", source = "pages")
    record Page(@FeatureColumn(length = 700) String url) {}

    @OnEveryDatabase(only = Engine.POSTGRESQL)
    void rowLevelSecurityNarrowsAReaderAndStopsAWriter(Db db) throws SQLException {
        Items.create(db, 4).run();
        try (Role role = new Role(db)) {
            role.grantOnEveryTable("SELECT, INSERT, UPDATE, DELETE");
            var pipeline = ItemFeatureSet.on(role.dataSource()).ddl(Ddl.NONE).prune(true);
            // The table's shape is remembered from the second run on.
            pipeline.run();
            pipeline.run();
            db.execute(
                    "ALTER TABLE item_features ENABLE ROW LEVEL SECURITY",
                    "CREATE POLICY low ON item_features USING (id <= 2)",
                    "DELETE FROM raw_items WHERE id > 2");

            assertThat(failureOf(Stage.PLAN, pipeline::run)).hasMessageContainingAll("Row-level security", "BYPASSRLS");
            assertThatThrownBy(() -> pipeline.dao().delete(4)).hasMessageContaining("Row-level security");
            assertThat(pipeline.dao().stream()).isEqualTo(Items.upTo(2));
        }
        assertThat(counts(ItemFeatureSet.on(db.jdbi()).prune(true).run())).contains("2 deleted");
    }

    @OnEveryDatabase(only = Engine.POSTGRESQL)
    void aPartitionedTableIsAdopted(Db db) {
        var pipeline = Items.create(db, 20);
        db.execute(
                "CREATE TABLE item_features (id BIGINT PRIMARY KEY) PARTITION BY HASH (id)",
                "CREATE TABLE part_0 PARTITION OF item_features FOR VALUES WITH (MODULUS 2, REMAINDER 0)",
                "CREATE TABLE part_1 PARTITION OF item_features FOR VALUES WITH (MODULUS 2, REMAINDER 1)");
        pipeline.run();
        db.execute("UPDATE item_features SET doubled = 0 WHERE id <= 5", "DELETE FROM raw_items WHERE id > 18");

        assertThat(counts(pipeline.fetch(Fetch.ALL).prune(true).run())).contains("5 updated", "2 deleted");
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(18));
    }

    /** One statement for the whole of a slow run would meet {@code statement_timeout}. */
    @OnEveryDatabase(only = Engine.POSTGRESQL)
    void aSlowRunEndsItsCopyAndStartsAnother(Db db) {
        Items.create(db, 0).run();
        Items.add(db, 1, 40);
        db.execute(
                "CREATE TABLE statements (n INTEGER)",
                "CREATE FUNCTION note() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO statements VALUES (1); RETURN NULL; END'",
                "CREATE TRIGGER noted AFTER INSERT ON item_features EXECUTE FUNCTION note()");

        ItemFeatureSet.on(db.jdbi())
                .chunkSize(10)
                .filter(item -> item.id() != 15 || pause())
                .run();

        assertThat(db.count("statements")).isGreaterThan(1);
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(40));
    }

    private static boolean pause() {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(1100);
        while (end - System.nanoTime() > 0) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
        return true;
    }

    @OnEveryDatabase(only = Engine.MARIADB)
    void aRowPastThePacketLimitIsNamed(Db db) {
        var dao = Items.create(db, 2).dao();
        int most = Integer.parseInt(db.rows("SELECT @@max_allowed_packet").get(0));
        ItemFeatures large = new ItemFeatures(1, 2, "x".repeat(most / 2));
        dao.upsert(List.of(large));

        for (long id : List.of(1L, 2L)) {
            List<ItemFeatures> rows = List.of(new ItemFeatures(id, 0, "€".repeat(most / 3 + 1)));
            assertThatThrownBy(() -> dao.upsert(rows))
                    .hasMessageContainingAll("(id = " + id + ")", "max_allowed_packet is " + most);
        }
        assertThat(dao.stream().toList().equals(List.of(large))).isTrue();
    }

    @OnEveryDatabase(only = {Engine.MARIADB, Engine.MYSQL})
    void safeUpdatesDoNotStopAnOverwriteAndStayOn(Db db) {
        Items.create(db, 3).run();
        try (Handle handle = db.jdbi().open()) {
            Db.executeOn(handle.getConnection(), "SET sql_safe_updates = 1");

            assertThat(counts(ItemFeatureSet.on(handle).write(Write.OVERWRITE).run()))
                    .isEqualTo("3 fetched, 3 inserted, 3 deleted");
            assertThat(Db.rowsOn(handle.getConnection(), "SELECT @@sql_safe_updates + 0"))
                    .containsExactly("1");
        }
    }

    @OnEveryDatabase(only = Engine.MARIADB)
    void oracleModeDoesNotChangeAColumnsType(Db db) {
        try (Handle handle = db.jdbi().open()) {
            Db.executeOn(handle.getConnection(), "SET sql_mode = 'ORACLE'");
            var pipeline =
                    DayFeatureSet.on(handle).from("SELECT TO_CHAR(DATE '2024-05-01', 'YYYY-MM-DD') AS day FROM DUAL");
            pipeline.run();

            assertThat(pipeline.dao().stream()).containsExactly(new DayFeatures(LocalDate.of(2024, 5, 1)));
            assertThat(Db.rowsOn(handle.getConnection(), "SELECT @@sql_mode").get(0))
                    .contains("ORACLE");
        }
    }

    @OnEveryDatabase(only = Engine.MYSQL)
    void aGeneratedInvisibleKeyIsNoSecondUniqueIndex(Db db) {
        Items.create(db, 3);
        try (Handle handle = db.jdbi().open()) {
            Db.executeOn(handle.getConnection(), "SET sql_generate_invisible_primary_key = ON");
            var pipeline = EntryFeatureSet.on(handle).write(Write.INSERT);
            pipeline.run();

            assertThat(pipeline.run().extraColumns()).isEmpty();
        }
        assertThat(db.rows("SELECT count(DISTINCT my_row_id) FROM entry_features"))
                .containsExactly("6");
    }

    @OnEveryDatabase(only = {Engine.MARIADB, Engine.MYSQL})
    void keysThatDifferOnlyAtTheirEndAreTakenInOrder(Db db) {
        db.execute(
                "CREATE TABLE pages (url TEXT)",
                "INSERT INTO pages SELECT concat(repeat('x', 690), 10 + n * 7 % 20) FROM " + Items.numbers(1, 20));
        var pipeline = PageFeatureSet.on(db.jdbi()).fetch(Fetch.AFTER_MAX_KEY).limit(10);
        pipeline.run();
        pipeline.run();

        assertThat(db.count("page_features")).isEqualTo(20);
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aDatabaseThatCannotRollBackIsNotWritten(Db db) {
        Items.create(db, 2).run();
        Items.add(db, 3, 3);
        var pipeline = ItemFeatureSet.on(db.dataSource(db.database().url("journal_mode=OFF")));

        assertThat(failureOf(Stage.LOCK, pipeline::run)).hasMessageContaining("journal_mode=OFF");
        assertThat(pipeline.dao().stream()).isEqualTo(Items.upTo(2));
    }
}
