package dev.featwright.conformance.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunListener;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Write;
import java.util.List;

class MergeTest {

    @FeatureSet(key = "account", eventId = "id", source = "payments", table = "totals")
    record Payment(long id, String account, Integer amount) {
        @Feature(merge = Merge.SUM)
        Integer total() {
            return amount;
        }

        @Feature(merge = Merge.MEAN)
        Double mean() {
            return amount == null ? null : Double.valueOf(amount);
        }

        @Feature(merge = Merge.MIN)
        Integer least() {
            return amount;
        }

        @Feature(merge = Merge.MAX)
        Integer most() {
            return amount;
        }

        @Feature(merge = Merge.FIRST)
        Integer first() {
            return amount;
        }

        @Feature
        Integer last() {
            return amount;
        }
    }

    @FeatureSet(key = "account", eventId = "id", source = "payments", table = "totals")
    record DoubledPayment(long id, String account, int amount) {
        @Feature(merge = Merge.SUM)
        int total() {
            return 2 * amount;
        }
    }

    @FeatureSet(key = {"address", "token"})
    record Transfer(
            String address,
            String token,
            @Feature(merge = Merge.SUM) long balance) {}

    @FeatureSet(key = "account", eventId = "id", source = "payments", table = "totals")
    record NarrowPayment(int id, String account, int amount) {
        @Feature(merge = Merge.SUM)
        int total() {
            return 2 * amount;
        }
    }

    @FeatureSet(key = "account", eventId = "id", source = "payments", table = "totals")
    record FussyPayment(long id, String account, int amount) {
        @Feature(merge = Merge.SUM)
        int total() {
            return 8 / (amount - 1);
        }
    }

    private static Pipeline<Payment, PaymentFeatures, PaymentFeatureDao> payments(Db db, String rows) {
        db.execute(
                "CREATE TABLE payments (id BIGINT, account VARCHAR(10), amount INTEGER)",
                "INSERT INTO payments VALUES " + rows);
        Pipeline<Payment, PaymentFeatures, PaymentFeatureDao> pipeline =
                PaymentFeatureSet.on(db.jdbi()).chunkSize(2);
        pipeline.run();
        return pipeline;
    }

    private static List<String> totals(Db db) {
        return db.rows("SELECT account, total FROM totals ORDER BY account");
    }

    @OnEveryDatabase
    void aFetchedDeltaIsNotUpsertedSinceItsEventsWouldCountAgain(Db db) {
        Pipeline<Payment, PaymentFeatures, PaymentFeatureDao> pipeline = payments(db, "(1, 'a', 1)");
        db.execute("INSERT INTO payments VALUES (2, 'a', 2)");
        PaymentFeatureDao dao = pipeline.dao();
        List<PaymentFeatures> delta =
                dao.fetchDelta().map(PaymentFeatureCompute::compute).toList();

        assertThatThrownBy(() -> dao.upsert(delta)).hasMessageContaining("would count twice. Take them with run()");
        pipeline.run();

        assertThat(delta).hasSize(1);
        assertThat(totals(db)).containsExactly("a|3");
    }

    @OnEveryDatabase
    void upsertMergesExactlyWhatItIsHanded(Db db) {
        TransferFeatureDao dao = TransferFeatureDao.on(db.jdbi());
        dao.upsert(List.of(
                new TransferFeatures("a1", "t1", 10),
                new TransferFeatures("a1", "t2", 1),
                new TransferFeatures("a2", "t1", 2)));

        RunReport report =
                dao.upsert(List.of(new TransferFeatures("a1", "t1", 15), new TransferFeatures("a1", "t1", 25)));

        assertThat(report.updated()).isEqualTo(1);
        assertThat(dao.stream().map(TransferFeatures::balance)).containsExactly(50L, 1L, 2L);
        assertThatThrownBy(
                        TransferFeatureSet.on(db.jdbi()).from("SELECT 'a' AS address, 't' AS token, 1 AS balance")::run)
                .hasMessageContaining("eventId");
    }

    @OnEveryDatabase
    void eachMergeHoldsAcrossRunsAndLateEvents(Db db) {
        Pipeline<Payment, PaymentFeatures, PaymentFeatureDao> pipeline = payments(db, "(5, 'a', 10), (6, 'b', NULL)");
        db.execute("INSERT INTO payments VALUES (7, 'a', 20), (9, 'a', NULL)");
        pipeline.run();
        db.execute("INSERT INTO payments VALUES (1, 'a', 60)");
        pipeline.run();

        assertThat(pipeline.run().fetched()).isZero();
        assertThat(pipeline.dao().stream())
                .containsExactly(
                        new PaymentFeatures("a", 90, 30.0, 10, 60, 60, 20),
                        new PaymentFeatures("b", null, null, null, null, null, null));
        assertThat(pipeline.fetch(Fetch.ALL).run().unchanged()).isEqualTo(2);
    }

    @OnEveryDatabase
    void aRetryCountsEachEventOnce(Db db) {
        Pipeline<Payment, PaymentFeatures, PaymentFeatureDao> pipeline = payments(db, "(1, 'a', 10)");
        db.execute("INSERT INTO payments VALUES (2, 'a', 3), (3, 'a', 4)");
        RunListener killer = chunk -> {
            throw new IllegalStateException("killed");
        };

        assertThatThrownBy(pipeline.chunkSize(1).listener(killer)::run).hasMessageContaining("killed");
        assertThat(pipeline.limit(1).run().fetched()).isEqualTo(1);
        pipeline.run();
        pipeline.run();

        assertThat(totals(db)).containsExactly("a|17");
    }

    @OnEveryDatabase
    void deletedTotalsAreRestored(Db db) {
        Pipeline<Payment, PaymentFeatures, PaymentFeatureDao> pipeline =
                payments(db, "(1, 'a', 1), (2, 'a', 2), (3, 'b', 4)");

        db.execute(db.pick("DELETE FROM totals", "TRUNCATE totals", "TRUNCATE totals"));
        pipeline.run();
        db.execute("DELETE FROM totals WHERE account = 'a'", "INSERT INTO payments VALUES (4, 'a', 8)");
        pipeline.run();

        assertThat(totals(db)).containsExactly("a|11", "b|4");
    }

    @OnEveryDatabase
    void changedLogicRebuildsKeyByKey(Db db) {
        payments(db, "(1, 'a', 1), (2, 'b', 2), (3, 'a', 4)");
        db.execute("INSERT INTO payments VALUES (4, 'b', 8)");
        Pipeline<DoubledPayment, DoubledPaymentFeatures, DoubledPaymentFeatureDao> doubled =
                DoubledPaymentFeatureSet.on(db.jdbi());

        assertThat(doubled.limit(1).run().stale()).isEqualTo(1);
        assertThat(totals(db)).containsExactly("a|10", "b|2");
        assertThat(doubled.run().stale()).isZero();
        assertThat(totals(db)).containsExactly("a|10", "b|20");
    }

    @OnEveryDatabase
    void totalsAreNotRebuiltFromASourceThatLostEvents(Db db) {
        Pipeline<Payment, PaymentFeatures, PaymentFeatureDao> pipeline =
                payments(db, "(1, 'a', 1), (2, 'a', 2), (3, 'b', 4)");

        db.execute("DELETE FROM payments WHERE id = 3");
        assertThatThrownBy(pipeline.fetch(Fetch.ALL)::run)
                .hasMessageContainingAll("cannot be rebuilt", "1 of its keys");
        db.execute("DELETE FROM payments WHERE id = 1");
        assertThatThrownBy(DoubledPaymentFeatureSet.on(db.jdbi())::run)
                .hasMessageContainingAll("cannot be rebuilt", "(account = 'a')");
        assertThat(totals(db)).containsExactly("a|3", "b|4");

        DoubledPaymentFeatureSet.on(db.jdbi()).write(Write.OVERWRITE).run();
        assertThat(totals(db)).containsExactly("a|4");
    }

    @OnEveryDatabase
    void overflowAndARepeatedEventAreErrors(Db db) {
        Pipeline<Payment, PaymentFeatures, PaymentFeatureDao> pipeline = payments(db, "(1, 'a', 2147483647)");

        db.execute("INSERT INTO payments VALUES (2, 'a', 1)");
        assertThatThrownBy(pipeline::run).hasMessageContainingAll("\"total\"", "(account = 'a')", "2147483648");
        db.execute("UPDATE payments SET account = 'b' WHERE id = 2", "INSERT INTO payments VALUES (2, 'c', 1)");
        assertThatThrownBy(pipeline::run).hasMessageContaining("The event (id = 2) comes twice");

        assertThat(totals(db)).containsExactly("a|2147483647");
    }

    @OnEveryDatabase
    void aFilterNeverTakesEventsOutOfATotal(Db db) {
        Pipeline<Payment, PaymentFeatures, PaymentFeatureDao> pipeline =
                payments(db, "(1, 'a', 1), (2, 'a', 2), (3, 'b', 4)");

        assertThatThrownBy(pipeline.fetch(Fetch.ALL).filter(payment -> payment.id() < 3)::run)
                .hasMessageContainingAll("cannot be rebuilt", "filtered out");

        assertThat(totals(db)).containsExactly("a|3", "b|4");
    }

    @OnEveryDatabase
    void anEventThatARebuildQuarantinesComesBackWhenItPasses(Db db) {
        payments(db, "(1, 'a', 1), (2, 'a', 2)");

        FussyPaymentFeatureSet.on(db.jdbi()).onBadRow(OnBadRow.QUARANTINE).run();
        assertThat(totals(db)).containsExactly("a|8");
        DoubledPaymentFeatureSet.on(db.jdbi()).run();

        assertThat(totals(db)).containsExactly("a|6");
    }

    @OnEveryDatabase
    void aDeletedTotalIsRestoredThoughItsKeyCameBackMeanwhile(Db db) {
        Pipeline<Payment, PaymentFeatures, PaymentFeatureDao> pipeline =
                payments(db, "(1, 'a', 1), (2, 'b', 2), (3, 'c', 4)");
        db.execute("DELETE FROM totals WHERE account <> 'c'", "INSERT INTO payments VALUES (4, 'a', 8), (5, 'a', 16)");

        pipeline.chunkSize(1).fetch(Fetch.sinceWatermark(0)).run();
        pipeline.dao().upsert(List.of(new PaymentFeatures("b", 32, null, null, null, null, null)));
        pipeline.run();

        assertThat(totals(db)).containsExactly("a|25", "b|34", "c|4");
    }

    @OnEveryDatabase
    void wideningTheEventIdKeepsTheEventsTaken(Db db) {
        db.execute(
                "CREATE TABLE payments (id BIGINT, account VARCHAR(10), amount INTEGER)",
                "INSERT INTO payments VALUES (1, 'a', 1)");
        NarrowPaymentFeatureSet.on(db.jdbi()).run();
        db.execute("INSERT INTO payments VALUES (2, 'a', 2)");

        db.apply(DoubledPaymentFeatureSet.on(db.jdbi()).plan().ddl());
        DoubledPaymentFeatureSet.on(db.jdbi()).run();
        NarrowPaymentFeatureSet.on(db.jdbi()).run();

        assertThat(totals(db)).containsExactly("a|6");
    }

    @OnEveryDatabase
    void totalsWhoseEventsAreGoneCanBeTakenBackAsTheyAre(Db db) {
        Pipeline<Payment, PaymentFeatures, PaymentFeatureDao> first = payments(db, "(1, 'a', 1)");
        db.execute("DELETE FROM payments", "INSERT INTO payments VALUES (2, 'a', 2)");
        DoubledPaymentFeatureSet.on(db.jdbi()).onChange(OnChange.ACCEPT).run();
        db.execute("INSERT INTO payments VALUES (3, 'a', 8)");

        first.onChange(OnChange.ACCEPT).run();

        assertThat(first.run().stale()).isZero();
        assertThat(totals(db)).containsExactly("a|13");
    }
}
