package dev.featwright.conformance.application;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureDao;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.TwoConnections;
import dev.featwright.runtime.Pipeline;
import dev.featwright.testservers.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;

class SqliteTest {

    @OnEveryDatabase(only = Engine.SQLITE)
    void inMemoryOnOneConnection(Db db) throws SQLException {
        try (Connection connection = db.dataSource("jdbc:sqlite::memory:").getConnection()) {
            inMemory(connection, Jdbi.create(connection));
        }
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void inMemoryAndSharedBetweenConnections(Db db) throws SQLException {
        DataSource shared = db.dataSource("jdbc:sqlite:file:" + db.database().name() + "?mode=memory&cache=shared");
        try (Connection keeper = shared.getConnection()) {
            inMemory(keeper, Jdbi.create(shared));
        }
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void withAWriteAheadLog(Db db) {
        db.execute("PRAGMA journal_mode = WAL");

        Routine.perform(db, ItemFeatureSet.on(db.jdbi()));
        assertThat(db.rows("PRAGMA journal_mode")).containsExactly("wal");
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void withTransactionsThatBeginExclusively(Db db) {
        Routine.perform(db, ItemFeatureSet.on(db.dataSource(db.database().url("transaction_mode=EXCLUSIVE"))));

        assertThat(db.rows("PRAGMA journal_mode")).containsExactly("delete");
    }

    /** With a rollback journal the writer cannot spill its cache while the reader reads, and neither may wait for good. */
    @OnEveryDatabase(only = Engine.SQLITE)
    void aLoadLargerThanThePageCache(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 50_000)
                .from("SELECT id, printf('%2000s', label) AS label, price FROM raw_items")
                .chunkSize(500);

        for (String mode : List.of("delete", "wal")) {
            assertThat(db.rows("PRAGMA journal_mode = " + mode)).containsExactly(mode);

            assertThat(TwoConnections.run(pipeline.into("with_" + mode)).inserted())
                    .isEqualTo(50_000);
            assertThat(db.rows("SELECT count(*), sum(length(tag)) FROM with_" + mode))
                    .containsExactly("50000|100050000");
        }
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void waitsForAnotherWriter(Db db) {
        Items.create(db, 0);
        Pipeline<?, ?, ?> impatient =
                ItemFeatureSet.on(db.dataSource(db.database().url("busy_timeout=0")));

        // The first run waits to create the table, and the second to write to it.
        for (int id = 1; id <= 2; id++) {
            Items.add(db, id, id);
            db.execute("BEGIN IMMEDIATE");
            CompletableFuture<Void> release = CompletableFuture.runAsync(
                    () -> db.execute("ROLLBACK"), CompletableFuture.delayedExecutor(1, TimeUnit.SECONDS));

            assertThat(impatient.run().inserted()).isEqualTo(1);
            release.join();
        }
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(2));
    }

    private static void inMemory(Connection connection, Jdbi jdbi) {
        Db.executeOn(
                connection,
                "CREATE TABLE raw_items AS SELECT n AS id, 'item ' || n AS label, n AS price FROM "
                        + Items.numbers(1, 30));

        Routine.perform(ItemFeatureSet.on(jdbi));

        assertThat(ItemFeatureDao.on(jdbi).stream()).isEqualTo(Items.upTo(30));
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void readsTextFromADatabaseInUtf16(Db db) {
        db.execute("PRAGMA encoding = 'UTF-16le'");
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = Items.create(db, 2);
        db.execute("UPDATE raw_items SET label = '䅁é' WHERE id = 2");

        pipeline.run();

        assertThat(db.rows("PRAGMA encoding")).containsExactly("UTF-16le");
        assertThat(pipeline.dao().stream()).containsExactly(Items.features(1), new ItemFeatures(2, 4, "#䅁é"));
    }
}
