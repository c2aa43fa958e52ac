package dev.featwright.conformance.streams;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.FactSet;
import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Grain;
import dev.featwright.Measure;
import dev.featwright.Merge;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.EventLog;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Tables;
import dev.featwright.files.DateOrder;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.streams.Inbox;
import dev.featwright.streams.Ingestion;
import java.time.LocalDate;
import java.util.List;
import org.jdbi.v3.core.Handle;

/** Which events count, and which of them wins. */
class EventOrderTest {

    @FeatureSet(key = "id", updatedAt = "version", table = "profiles")
    record Profile(long id, long version, @Feature String name) {}

    @FeatureSet(key = "id", eventTime = "day", table = "prices")
    record Price(long id, LocalDate day, @Feature long cents) {}

    @FeatureSet(key = "account", table = "totals")
    record Tip(String account, @Feature(merge = Merge.SUM) long amount) {}

    @FeatureSet(
            key = {},
            table = "clicks")
    record Click(@Feature String page) {}

    @FactSet(key = "customer", eventTime = "day", grain = Grain.MONTH)
    record Visit(
            long customer,
            LocalDate day,
            @Measure(Measure.Kind.STATISTIC) double minutes) {}

    private final EventLog log = new EventLog();

    @OnEveryDatabase
    void theLaterOfTwoEventsWinsWhereverTheBatchesAreCut(Db db) {
        log.add("{'id': 1, 'label': 'a', 'price': 1}", "{'id': 2, 'label': 'b', 'price': 2}");
        log.add("{'id': 1, 'label': 'c', 'price': 3}", "{'id': 1, 'label': 'd', 'price': -1}");
        for (int size = 1; size <= 4; size++) {
            Tables.dropAll(db);
            log.takeAll(Ingestion.into(ItemFeatureSet.on(db.jdbi())).batchSize(size), db);

            assertThat(Items.stored(db)).containsExactly(new ItemFeatures(1, 6, "#c"), new ItemFeatures(2, 4, "#b"));
        }
    }

    @OnEveryDatabase
    void updatedAtDecidesAndTheLaterEventBreaksATie(Db db) {
        log.add("{'id': 1, 'version': 2, 'name': 'new'}", "{'id': 1, 'version': 1, 'name': 'old'}");
        log.add("{'id': 2, 'version': 1, 'name': 'first'}", "{'id': 2, 'version': 1, 'name': 'second'}");
        for (int size : List.of(1, 4)) {
            Tables.dropAll(db);
            log.takeAll(Ingestion.into(ProfileFeatureSet.on(db.jdbi())).batchSize(size), db);

            assertThat(db.rows("SELECT id, name FROM profiles ORDER BY id")).containsExactly("1|new", "2|second");
        }
    }

    @OnEveryDatabase
    void aSetWithHistoryKeepsARowForEachTime(Db db) {
        log.add("{'id': 1, 'day': '02/01/2026', 'cents': 5}", "{'id': 1, 'day': '2026-01-01', 'cents': 4}");
        log.add("{'id': 1, 'day': '2026-01-02', 'cents': 6}");
        Ingestion prices = Ingestion.into(PriceFeatureSet.on(db.jdbi()));

        List<BatchReport> reports = log.takeAll(prices.json(events -> events.dateOrder(DateOrder.DAY_FIRST)), db);

        assertThat(reports.get(0).rejected()).isEmpty();
        assertThat(db.rows("SELECT day, cents FROM prices ORDER BY day"))
                .containsExactly("2026-01-01|4", "2026-01-02|6");
    }

    @OnEveryDatabase
    void anEventCountsOnceWhetherARunOrAStreamBringsIt(Db db) {
        db.execute(
                "CREATE TABLE payments (id BIGINT, account VARCHAR(9), amount BIGINT)",
                "INSERT INTO payments VALUES (1, 'a', 1)");
        Pipeline<?, ?, ?> totals = PaymentFeatureSet.on(db.jdbi());
        totals.run();
        log.add(Payment.json(1, "a", 1), Payment.json(3, "a", 100), Payment.json(3, "a", 100));

        log.takeAll(Ingestion.into(totals), db);
        assertThat(Payment.totals(db)).containsExactly("a|101");

        db.execute("INSERT INTO payments VALUES (2, 'a', 10), (3, 'a', 100)");
        totals.run();
        log.add(Payment.json(2, "a", 10)).takeAll(Ingestion.into(totals), db);
        assertThat(Payment.totals(db)).containsExactly("a|111");
    }

    @OnEveryDatabase
    void positionsAloneKeepEventsWithoutIdsFromCountingTwice(Db db) {
        Ingestion tips = Ingestion.into(TipFeatureSet.on(db.jdbi()));
        log.add("{'account': 'a', 'amount': 1}", "{'account': 'a', 'amount': 1}")
                .takeAll(tips, db);
        log.add("{'account': 'a', 'amount': 5}").takeAll(tips, db);

        assertThat(Payment.totals(db)).containsExactly("a|7");
    }

    @OnEveryDatabase
    void aSetWithoutAKeyGetsEachEventAppended(Db db) {
        Ingestion clicks = Ingestion.into(ClickFeatureSet.on(db.jdbi()));
        log.add("{'page': 'x'}", "{'page': 'x'}").takeAll(clicks, db);
        log.add("{'page': 'y'}").takeAll(clicks, db);

        assertThat(db.rows("SELECT page FROM clicks ORDER BY page")).containsExactly("x", "x", "y");
    }

    @OnEveryDatabase
    void thePipelinesFilterHoldsAndItsWayOfWritingDoesNot(Db db) {
        Pipeline<?, ?, ?> items =
                Items.create(db, 2).filter(item -> item.id() != 4).write(Write.OVERWRITE);
        items.run();

        log.add("{'id': 3, 'label': 'item 3', 'price': 3}", "{'id': 4, 'price': 4}")
                .takeAll(Ingestion.into(items), db);

        assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
        assertThat(items.status().quarantinedRows()).isZero();
    }

    @OnEveryDatabase
    void setsThatCouldNotCountEachEventOnceAreRefused(Db db) {
        assertThat(refusal(TipFeatureSet.on(db.jdbi()))).contains("no eventId", "counted twice");
        assertThat(refusal(ClickFeatureSet.on(db.jdbi()))).contains("no key", "stored twice");
        assertThat(refusal(VisitFeatureSet.on(db.jdbi()))).contains("A fact set cannot take events");
        try (Handle handle = db.jdbi().open()) {
            assertThat(refusal(ItemFeatureSet.on(handle))).contains("a Handle belongs to one");
        }
    }

    private static String refusal(Pipeline<?, ?, ?> pipeline) {
        return failureOf(
                        Stage.PLAN,
                        () -> Ingestion.into(pipeline).start(new Inbox("in")).close())
                .getMessage();
    }
}
