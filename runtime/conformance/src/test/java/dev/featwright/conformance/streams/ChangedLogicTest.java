package dev.featwright.conformance.streams;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.EventLog;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import dev.featwright.streams.Flow;
import dev.featwright.streams.Ingestion;
import java.util.List;

/** A deploy adds a total, to which the earlier events have not gone. */
class ChangedLogicTest {

    @FeatureSet(key = "account", eventId = "id", source = "payments", table = "totals")
    record CountedPayment(
            long id,
            String account,
            @Feature(merge = Merge.SUM) long amount) {
        @Feature(merge = Merge.SUM)
        long payments() {
            return 1;
        }
    }

    private final EventLog log = new EventLog().add(Payment.json(1, "a", 10));

    @OnEveryDatabase
    void theNewFlowIsRefusedUntilTheTableIsEmptied(Db db) {
        Ingestion counted = Ingestion.into(deploy(db));

        assertThat(failureOf(Stage.PLAN, () -> counted.start(log).close()))
                .hasMessageContainingAll("out of date for", "payments", "ACCEPT");
        assertThat(Payment.totals(db)).containsExactly("a|10");

        db.execute("DELETE FROM totals");
        log.takeAll(counted, db);
        assertThat(totals(db)).containsExactly("a|15|2");
    }

    @OnEveryDatabase
    void acceptingOnceLetsTheNewFeatureCountFromThenOn(Db db) {
        Pipeline<?, ?, ?> counted = deploy(db);

        log.takeAll(Ingestion.into(counted.onChange(OnChange.ACCEPT)), db);
        log.add(Payment.json(3, "a", 1)).takeAll(Ingestion.into(counted), db);

        assertThat(totals(db)).containsExactly("a|16|2");
        assertThat(counted.status().staleRows()).isZero();
    }

    @OnEveryDatabase
    void aRunRebuildsTheTotalsAndTheOldFlowEnds(Db db) {
        db.execute("CREATE TABLE payments (id BIGINT, account VARCHAR(9), amount BIGINT)");
        db.execute("INSERT INTO payments VALUES (1, 'a', 10)");
        Pipeline<?, ?, ?> counted = CountedPaymentFeatureSet.on(db.jdbi());

        try (Flow old = Ingestion.into(PaymentFeatureSet.on(db.jdbi())).start(log)) {
            log.awaitTaken(db, old);
            counted.run();
            log.add(Payment.json(2, "a", 5));
            assertThatThrownBy(old::await).hasMessageContaining("superseded");
        }
        log.takeAll(Ingestion.into(counted), db);

        assertThat(totals(db)).containsExactly("a|15|2");
    }

    private Pipeline<?, ?, ?> deploy(Db db) {
        log.takeAll(Ingestion.into(PaymentFeatureSet.on(db.jdbi())), db);
        log.add(Payment.json(2, "a", 5));
        return CountedPaymentFeatureSet.on(db.jdbi());
    }

    private static List<String> totals(Db db) {
        return db.rows("SELECT account, amount, payments FROM totals");
    }
}
