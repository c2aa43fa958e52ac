package dev.featwright.conformance.application;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Pools;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.PastRun;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import dev.featwright.testservers.Engine;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javax.sql.DataSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.DataSourceUtils;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;
import org.springframework.transaction.support.TransactionTemplate;

class SpringTransactionTest {

    private record Application(
            Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> pipeline,
            TransactionTemplate transactions,
            DataSource pool) {

        void insertCharges(String rows) {
            Db.executeOn(DataSourceUtils.getConnection(pool), "INSERT INTO raw_charges VALUES " + rows);
        }
    }

    private static void withBalanceOfTen(Db db, boolean autoCommit, Consumer<Application> test) {
        withBalanceOfTen(db, autoCommit, pool -> pool, test);
    }

    private static void withBalanceOfTen(
            Db db, boolean autoCommit, UnaryOperator<DataSource> wrap, Consumer<Application> test) {
        Charges.create(db, "(1, 'a', 10)");
        try (HikariDataSource pool = Pools.of(db.dataSource(), 2, autoCommit)) {
            Application application = new Application(
                    ChargeFeatureSet.on(wrap.apply(pool)).onBadRow(OnBadRow.QUARANTINE),
                    new TransactionTemplate(new DataSourceTransactionManager(pool)),
                    pool);
            application.pipeline().run();
            assertThat(Charges.balances(db))
                    .as("a run outside a transaction commits")
                    .containsExactly("a|10");

            test.accept(application);

            assertThat(pool.getHikariPoolMXBean().getActiveConnections()).isZero();
        }
    }

    @OnEveryDatabase
    void theTransactionDecidesWhatStays(Db db) {
        withBalanceOfTen(db, true, application -> rollBackThenCommit(db, application));
    }

    @OnEveryDatabase
    void alsoOverAPoolWithoutAutoCommit(Db db) {
        withBalanceOfTen(db, false, application -> rollBackThenCommit(db, application));
    }

    @OnEveryDatabase
    void alsoThroughSpringsProxy(Db db) {
        withBalanceOfTen(
                db, false, TransactionAwareDataSourceProxy::new, application -> rollBackThenCommit(db, application));
    }

    /** That is when a {@code TransactionalEventListener} is called. */
    @OnEveryDatabase
    void aRunAfterTheTransactionsEndCommitsByItself(Db db) {
        withBalanceOfTen(db, false, application -> {
            application.transactions().executeWithoutResult(status -> {
                application.insertCharges("(2, 'a', 5)");
                TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                    @Override
                    public void afterCompletion(int outcome) {
                        application.pipeline().run();
                    }
                });
            });

            assertThat(Charges.balances(db)).containsExactly("a|15");
        });
    }

    /** SQLite's driver cannot make an open connection read-only. */
    @OnEveryDatabase(only = {Engine.POSTGRESQL, Engine.MARIADB, Engine.MYSQL})
    void aReadOnlyTransactionCanReadEverythingOnAPoolOfOne(Db db) {
        Charges.create(db, "(1, 'a', 10)");
        try (HikariDataSource pool = Pools.of(db.dataSource(), 1, true)) {
            var pipeline = ChargeFeatureSet.on(pool);
            pipeline.run();
            Charges.add(db, "(2, 'b', 5)");
            TransactionTemplate transactions = new TransactionTemplate(new DataSourceTransactionManager(pool));
            transactions.setReadOnly(true);

            transactions.executeWithoutResult(status -> {
                assertThat(pipeline.dao().findAll(List.of("a", "b")))
                        .hasSize(1)
                        .isEqualTo(pipeline.dao().stream().toList());
                assertThat(pipeline.plan().rowsToCompute()).isEqualTo(1);
                assertThat(pipeline.history()).hasSize(1);
                assertThat(pipeline.status().staleRows()).isZero();
            });

            assertThat(pipeline.run().inserted()).isEqualTo(1);
        }
    }

    private static void rollBackThenCommit(Db db, Application application) {
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> pipeline = application.pipeline();
        Charges.add(db, "(2, 'a', 5)");

        application.transactions().executeWithoutResult(status -> {
            pipeline.run();
            application.insertCharges("(3, 'b', -1)");
            assertThat(pipeline.run().rejected()).isOne();
            pipeline.dao().upsert(List.of(new ChargeFeatures("a", 100)));
            assertThat(pipeline.dao().find("a")).contains(new ChargeFeatures("a", 115));
            status.setRollbackOnly();
        });

        assertThat(Charges.balances(db)).containsExactly("a|10");
        assertThat(pipeline.history()).hasSize(1);
        assertThat(pipeline.quarantine()).isEmpty();

        application.transactions().executeWithoutResult(status -> {
            application.insertCharges("(3, 'b', 7)");
            assertThat(counts(pipeline.run())).isEqualTo("2 fetched, 1 inserted, 1 updated");
            assertThat(Charges.balances(db)).as("what others see").containsExactly("a|10");
        });

        assertThat(Charges.balances(db)).containsExactly("a|15", "b|7");
        assertThat(pipeline.run().fetched()).isZero();
        assertThat(pipeline.history()).extracting(PastRun::number).containsExactly(3L, 2L, 1L);
    }

    @OnEveryDatabase
    void commitEveryIsRefusedInsideATransactionAndWorksOutside(Db db) {
        withBalanceOfTen(db, false, application -> {
            Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> stepwise =
                    application.pipeline().commitEvery(1);

            application.transactions().executeWithoutResult(status -> {
                application.insertCharges("(2, 'a', 5), (3, 'b', 7)");
                assertThat(failureOf(Stage.PLAN, stepwise::run))
                        .hasMessageContainingAll("commitEvery", "caller's transaction");
            });

            assertThat(Charges.balances(db)).containsExactly("a|10");
            assertThat(stepwise.run().fetched()).isEqualTo(2);
            assertThat(Charges.balances(db)).containsExactly("a|15", "b|7");
        });
    }

    @OnEveryDatabase
    void aChargeAndItsTotalCommitTogether(Db db) {
        Charges.create(db, "(1, 'a', 10)").run();
        // Not the audited one, as the application sends its own SQL through it.
        DataSource dataSource = db.database().dataSource();
        JdbcTemplate jdbc = new JdbcTemplate(dataSource);
        TransactionTemplate transactions = new TransactionTemplate(new DataSourceTransactionManager(dataSource));

        var balances = ChargeFeatureSet.on(dataSource);

        transactions.executeWithoutResult(status -> {
            jdbc.update("INSERT INTO raw_charges VALUES (?, ?, ?)", 2, "a", 5);
            balances.run(); // sees the new charge, and commits or rolls back with it
        });

        assertThat(Charges.balances(db)).containsExactly("a|15");
    }
}
