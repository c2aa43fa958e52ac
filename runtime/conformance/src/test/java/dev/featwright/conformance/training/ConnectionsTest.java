package dev.featwright.conformance.training;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.training.Fixtures.column;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Pools;
import dev.featwright.conformance.support.Proxies;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Join;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.TrainingSet;
import dev.featwright.testservers.Engine;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

class ConnectionsTest {

    private static final String SPINE = "SELECT 'a' AS account, '2024-03-02' AS cutoff";
    private static final Join BALANCE = Join.of(BalanceFeatureSet.DEFINITION);

    @OnEveryDatabase
    void allTablesAreReadAtOneMoment(Db db) {
        Fixtures.storeBalances(db);
        if (db.engine() == Engine.SQLITE) {
            db.execute("PRAGMA journal_mode = WAL");
        }
        for (boolean autoCommit : List.of(true, false)) {
            String table = "copy_" + autoCommit;
            db.execute("CREATE TABLE " + table + " AS SELECT * FROM balance_features");
            try (HikariDataSource pool = Pools.of(editingAfterTheFirstRead(db, table), 1, autoCommit)) {
                TrainingSet training = TrainingSet.on(pool)
                        .spine(SPINE, "cutoff")
                        .join(BALANCE.table(table).features("cents"))
                        .join(BALANCE.table(table).features("state"));

                assertThat(training.stream().map(row -> row.get("cents") + " " + row.get("state")))
                        .containsExactly("10 new");
                assertThat(db.rows("SELECT DISTINCT state FROM " + table)).containsExactly("edited");
            }
        }
    }

    /** Its connections are at the weaker isolation level, as an application may have set them. */
    private static DataSource editingAfterTheFirstRead(Db db, String table) {
        String quoted = db.pick("\"%s\"", "\"%s\"", "`%s`").formatted(table);
        return Proxies.dataSource(() -> {
            Connection connection = db.dataSource().getConnection();
            if (db.engine() != Engine.SQLITE) {
                connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
            }
            return Proxies.around(Connection.class, connection, (method, arguments, original) -> {
                boolean readOne =
                        db.log().executed().stream().anyMatch(sql -> sql.contains("FROM " + quoted + " AS f"));
                if (readOne && method.endsWith("Statement")) {
                    db.execute("UPDATE " + table + " SET cents = 11, state = 'edited'");
                }
                return original.call();
            });
        });
    }

    @OnEveryDatabase
    void aPoolOfOneServesTheSpineTheFeaturesAndTheConsumer(Db db) {
        Fixtures.storeBalances(db);
        try (HikariDataSource pool = Pools.of(db.dataSource(), 1, true)) {
            TrainingSet training = TrainingSet.on(pool).join(BALANCE);
            for (TrainingSet each : List.of(
                    training.spine(SPINE, "cutoff"),
                    training.spine(Source.jdbc(pool, SPINE), "cutoff"),
                    training.spine(Source.jdbc(Jdbi.create(pool), SPINE), "cutoff"))) {
                assertThat(each.stream()
                                .map(row -> row.get("cents") + " of "
                                        + BalanceFeatureDao.on(pool).count()))
                        .containsExactly("10 of 3");
            }
        }
    }

    @OnEveryDatabase
    void theCallersTransactionIsSeenAndLeftOpen(Db db) {
        Fixtures.storeBalances(db);
        try (Handle handle = db.jdbi().open()) {
            handle.begin();
            Db.executeOn(handle.getConnection(), "UPDATE balance_features SET cents = 77");
            TrainingSet training = TrainingSet.on(handle).join(BALANCE);

            failureOf(Stage.INSPECT, training.spine("no_such_table", "cutoff")::stream);
            assertThat(column(training.spine(SPINE, "cutoff"), "cents")).containsExactly(77L);

            handle.rollback();
            assertThat(column(training.spine(SPINE, "cutoff"), "cents")).containsExactly(10L);
        }
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void sqlitesWriteLockIsNotTaken(Db db) {
        Fixtures.storeBalances(db);
        db.execute("BEGIN IMMEDIATE");
        TrainingSet training = TrainingSet.on(db.dataSource(db.database().url("transaction_mode=IMMEDIATE")))
                .lockTimeout(Duration.ofSeconds(1))
                .spine(SPINE, "cutoff")
                .join(BALANCE);

        assertThat(column(training, "cents")).containsExactly(10L);
        db.execute("ROLLBACK");
    }

    @OnEveryDatabase
    void anInterruptStopsItAndGivesTheConnectionBack(Db db) {
        Fixtures.storeBalances(db);
        TrainingSet training = TrainingSet.on(db.jdbi()).spine(SPINE, "cutoff").join(BALANCE);

        Thread.currentThread().interrupt();
        Throwable failure = catchThrowable(training::stream);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(failure).isInstanceOf(FeatwrightException.class).hasMessageContaining("interrupted");
        assertThat(db.log().openConnections()).isZero();
    }
}
