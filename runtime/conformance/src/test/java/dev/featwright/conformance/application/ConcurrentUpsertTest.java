package dev.featwright.conformance.application;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.PastRun;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.testservers.Engine;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.transaction.TransactionIsolationLevel;

class ConcurrentUpsertTest {

    private static final int THREADS = 4;
    private static final int UPSERTS = 8;

    private static RunReport charge(ChargeFeatureDao dao, String account, long amount) {
        return dao.upsert(List.of(new ChargeFeatures(account, amount)));
    }

    private static void onSeveralThreads(Runnable upsert) {
        IntStream.range(0, THREADS)
                .mapToObj(thread -> Background.start(() -> {
                    IntStream.range(0, UPSERTS).forEach(each -> upsert.run());
                    return thread;
                }))
                .toList()
                .forEach(CompletableFuture::join);
    }

    /** Begins a transaction whose snapshot is taken now. */
    private static void takeSnapshot(Handle handle) {
        handle.setTransactionIsolationLevel(TransactionIsolationLevel.REPEATABLE_READ);
        handle.begin();
        Db.rowsOn(handle.getConnection(), "SELECT count(*) FROM balances");
    }

    @OnEveryDatabase
    void threadsThatStartOnAnEmptyDatabaseLoseNothing(Db db) {
        ChargeFeatureDao dao = ChargeFeatureDao.on(db.jdbi());

        onSeveralThreads(() -> dao.upsert(List.of(new ChargeFeatures("a", 1), new ChargeFeatures("b", 2))));

        assertThat(Charges.balances(db)).containsExactly("a|32", "b|64");
    }

    @OnEveryDatabase
    void norDoThreadsInTransactionsOfTheirOwn(Db db) {
        charge(ChargeFeatureDao.on(db.jdbi()), "a", 100);
        Jdbi jdbi = Jdbi.create(
                db.dataSource(db.database().url(db.pick("transaction_mode=IMMEDIATE&busy_timeout=60000", "", ""))));

        onSeveralThreads(() -> jdbi.useTransaction(handle -> {
            Db.rowsOn(handle.getConnection(), "SELECT count(*) FROM balances");
            charge(ChargeFeatureDao.on(handle), "a", 1);
        }));

        assertThat(Charges.balances(db)).containsExactly("a|132");
    }

    @OnEveryDatabase(only = {Engine.MARIADB, Engine.MYSQL})
    void anOlderSnapshotMergesIntoTheLatestTotals(Db db) {
        ChargeFeatureDao others = ChargeFeatureDao.on(db.jdbi());
        others.upsert(List.of(new ChargeFeatures("gone", 1)));
        others.delete("gone");

        try (Handle handle = db.jdbi().open()) {
            takeSnapshot(handle);
            charge(others, "a", 10);
            assertThat(counts(charge(ChargeFeatureDao.on(handle), "a", 1))).endsWith("1 updated");
            handle.commit();

            takeSnapshot(handle);
            charge(others, "a", 100);
            charge(ChargeFeatureDao.on(handle), "a", 1000);
            handle.commit();
        }

        assertThat(Charges.balances(db)).containsExactly("a|1111");
    }

    @OnEveryDatabase(only = {Engine.MARIADB, Engine.MYSQL})
    void aRunFromAnOlderSnapshotTakesNoEventAgain(Db db) {
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> others = Charges.create(db, "(1, 'a', 10)");
        others.run();
        Charges.add(db, "(2, 'a', 5), (3, 'a', 1)");

        try (Handle handle = db.jdbi().open()) {
            takeSnapshot(handle);
            others.limit(1).run();
            ChargeFeatureSet.on(handle).run();
            handle.commit();
        }

        assertThat(Charges.balances(db)).containsExactly("a|16");
        assertThat(others.history()).extracting(PastRun::number).containsExactly(3L, 2L, 1L);
    }

    @OnEveryDatabase(only = Engine.POSTGRESQL)
    void anOlderSnapshotFailsRatherThanLoseAnUpdate(Db db) {
        Pipeline<Charge, ChargeFeatures, ChargeFeatureDao> others = Charges.create(db, "(1, 'a', 10)");
        others.run();
        Charges.add(db, "(2, 'a', 5), (3, 'b', 7)");

        try (Handle handle = db.jdbi().open()) {
            takeSnapshot(handle);
            others.run();
            ChargeFeatureDao dao = ChargeFeatureDao.on(handle);

            assertThat(failureOf(Stage.WRITE, () -> charge(dao, "a", 1))).hasMessageContaining("could not serialize");
            failureOf(Stage.WRITE, () -> charge(dao, "b", 1));
            failureOf(Stage.WRITE, ChargeFeatureSet.on(handle)::run);
            handle.commit();

            takeSnapshot(handle);
            charge(dao, "a", 1);
            handle.commit();
        }

        assertThat(Charges.balances(db)).containsExactly("a|16", "b|7");
    }
}
