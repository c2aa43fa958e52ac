package dev.featwright.conformance.application;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.StatementLog;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.testservers.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;

class WritersLockTest {

    /** Account a stands at 10, and a charge of 5 waits to be taken. */
    private static Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> oneChargeWaits(Db db) {
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> pipeline = Charges.create(db, "(1, 'a', 10)");
        pipeline.run();
        Charges.add(db, "(2, 'a', 5)");
        return pipeline;
    }

    @OnEveryDatabase
    void aSecondRunWaitsAndThenFindsNothingToDo(Db db) {
        StatementLog log = new StatementLog();

        secondRunFindsNothing(db, log, log.watch(db.database().dataSource()));
    }

    @OnEveryDatabase
    void soDoesOneFromASerializablePool(Db db) throws SQLException {
        StatementLog log = new StatementLog();
        HikariConfig config = new HikariConfig();
        config.setDataSource(log.watch(db.database().dataSource()));
        config.setMaximumPoolSize(1);
        config.setTransactionIsolation("TRANSACTION_SERIALIZABLE");

        try (HikariDataSource pool = new HikariDataSource(config)) {
            secondRunFindsNothing(db, log, pool);

            Charges.add(db, "(3, 'a', 1)");
            try (HeldRun held = new HeldRun(ChargeFeatureSet.on(pool))) {
                if (db.engine() != Engine.SQLITE) {
                    db.execute("UPDATE raw_charges SET amount = amount WHERE id = 3");
                    Charges.add(db, "(4, 'b', 1)");
                }
                assertThat(counts(held.finish())).isEqualTo("1 fetched, 1 updated");
            }
            try (Connection connection = pool.getConnection()) {
                assertThat(connection.getTransactionIsolation()).isEqualTo(Connection.TRANSACTION_SERIALIZABLE);
            }
        }
        assertThat(Charges.balances(db)).containsExactly("a|16");
    }

    private static void secondRunFindsNothing(Db db, StatementLog log, DataSource ofSecondRun) {
        try (HeldRun first = new HeldRun(oneChargeWaits(db))) {
            CompletableFuture<RunReport> second = HeldRun.startWaiting(db, log, ChargeFeatureSet.on(ofSecondRun));

            assertThat(second).isNotDone();
            assertThat(counts(first.finish())).isEqualTo("1 fetched, 1 updated");
            assertThat(counts(second.join())).isEmpty();
        }
        assertThat(Charges.balances(db)).containsExactly("a|15");
    }

    @OnEveryDatabase
    void aWriterGivesUpAfterTheLockTimeout(Db db) {
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> pipeline = oneChargeWaits(db);
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> impatient = pipeline.lockTimeout(Duration.ofMillis(100));

        try (HeldRun held = new HeldRun(pipeline)) {
            assertThat(failureOf(Stage.LOCK, impatient::run))
                    .hasMessageContainingAll("Another writer", "balances", "PT0.1S", "raise lockTimeout");
            assertThat(failureOf(
                            Stage.LOCK,
                            () -> pipeline.lockTimeout(Duration.ZERO)
                                    .dao()
                                    .upsert(List.of(new ChargeFeatures("a", 1)))))
                    .hasMessageContaining("Another writer");
            held.finish();
        }

        assertThat(impatient.run().fetched()).isZero();
        assertThat(Charges.balances(db)).containsExactly("a|15");
    }

    /** SQLite lets no transaction wait for the write lock once it has read, so a longer timeout is no remedy. */
    @OnEveryDatabase(only = Engine.SQLITE)
    void aDeferredTransactionThatCannotWaitIsToldWhatWould(Db db) {
        try (HeldRun held = new HeldRun(oneChargeWaits(db));
                Handle handle = db.jdbi().open()) {
            handle.begin();

            assertThat(failureOf(Stage.LOCK, ChargeFeatureSet.on(handle)::run))
                    .hasMessageContainingAll("caller's transaction", "transaction_mode=IMMEDIATE")
                    .hasMessageNotContaining("raise lockTimeout");
            handle.rollback();
            held.finish();
        }

        assertThat(Charges.balances(db)).containsExactly("a|15");
    }

    @OnEveryDatabase
    void readersGoOnAndSeeWhatWasCommitted(Db db) {
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> pipeline = oneChargeWaits(db);

        try (HeldRun held = new HeldRun(pipeline)) {
            assertThat(pipeline.dao().find("a")).contains(new ChargeFeatures("a", 10));
            assertThat(pipeline.dao().stream()).containsExactly(new ChargeFeatures("a", 10));
            assertThat(pipeline.plan().rowsToCompute()).isOne();
            assertThat(pipeline.history()).hasSize(1);
            held.finish();
        }

        assertThat(pipeline.dao().find("a")).contains(new ChargeFeatures("a", 15));
    }

    @OnEveryDatabase(only = {Engine.POSTGRESQL, Engine.MARIADB, Engine.MYSQL})
    void writersOfTheSourceGoOn(Db db) {
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> pipeline = oneChargeWaits(db);

        try (HeldRun held = new HeldRun(pipeline)) {
            Charges.add(db, "(3, 'a', 100)");
            db.execute("DELETE FROM raw_charges WHERE id < 3");
            assertThat(held.finish().fetched()).isOne();
        }

        assertThat(pipeline.run().fetched()).isOne();
        assertThat(Charges.balances(db)).containsExactly("a|115");
    }

    @OnEveryDatabase(only = {Engine.POSTGRESQL, Engine.MARIADB, Engine.MYSQL})
    void runsOfOtherTablesGoOn(Db db) {
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> pipeline =
                oneChargeWaits(db).lockTimeout(Duration.ZERO).onBadRow(OnBadRow.QUARANTINE);
        Charges.add(db, "(3, 'b', -1)");

        try (HeldRun held = new HeldRun(pipeline)) {
            // Their bookkeeping rows lie on either side of those that are held.
            for (String table : List.of("a_copy", "z_copy")) {
                assertThat(pipeline.into(table).run().rejected()).isOne();
                assertThat(pipeline.into(table).prune(true).run().rejected()).isOne();
                assertThat(db.rows("SELECT balance FROM " + table)).containsExactly("15");
            }
            assertThat(Charges.balances(db)).containsExactly("a|10");
            assertThat(held.finish().updated()).isOne();
        }
    }
}
