package dev.featwright.conformance.stored.format1;

import static dev.featwright.conformance.stored.format1.Recorder.FIXTURE;
import static dev.featwright.conformance.support.Reports.counts;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.featwright.conformance.stored.format1.Sets.Parcel;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Mirror;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.files.Csv;
import dev.featwright.redis.Redis;
import dev.featwright.redis.RedisTarget;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.PastRun;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Plan;
import dev.featwright.runtime.QuarantinedRow;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Source;
import dev.featwright.runtime.Status;
import dev.featwright.runtime.TargetReport;
import dev.featwright.runtime.Write;
import dev.featwright.streams.Ingestion;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.LocalRedis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Opens what the first release stored. Each set must read its values, find nothing to do, and then go on from where it
 * stood. A failure here is one that users would meet when they upgrade: mend the code, and leave the fixture alone.
 */
class Format1Test {

    private static final List<ParcelFeatures> PARCELS = Stream.of(
                    new Parcel(1, 250, "café's ☕"), new Parcel(9007199254740993L, 1500, null))
            .map(ParcelFeatureCompute::compute)
            .toList();
    private static final List<Long> PARCEL_IDS =
            PARCELS.stream().map(ParcelFeatures::id).toList();

    @TempDir
    Path folder;

    @OnEveryDatabase(only = {Engine.SQLITE, Engine.POSTGRESQL, Engine.MARIADB})
    void everySetGoesOnFromWhereItStood(Db db) throws Exception {
        FIXTURE.restore(db);

        everyType(db.jdbi());
        editsAndAcceptedLogic(db);
        historyAndItsTargets(db.jdbi());
        totals(db);
        quarantine(db);
        facts(db);
        filesAndTheirTarget(db.jdbi());
        stream(db);
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void redisServesItsRowsAndGetsOnlyWhatChanges(Db db) throws Exception {
        assumeTrue(LocalRedis.isInstalled(), LocalRedis.HOW_TO_GET);
        try (LocalRedis server = LocalRedis.standalone();
                RedisTarget redis = Redis.target(server.url() + "?timeout=60s");
                var reader = Redis.reader(server.url() + "?timeout=60s", ParcelFeatureSet.DEFINITION)) {
            FIXTURE.restore(db);
            FIXTURE.restore(server);
            var parcels = ParcelFeatureSet.on(db.jdbi()).to(redis);

            assertThat(reader.findAll(PARCEL_IDS)).usingRecursiveComparison().isEqualTo(PARCELS);
            assertThat(reader.find(2L)).isEmpty();
            assertThat(deliveries(parcels.run())).containsExactly("+0 -0");

            db.execute("INSERT INTO parcels VALUES (2, 10, 'glass')");
            assertThat(deliveries(parcels.run())).containsExactly("+1 -0");
            assertThat(reader.find(2L).orElseThrow().fragile()).isTrue();
        }
    }

    /** The fixture cannot hold these names, as they have the folder in them. */
    @Test
    void filesKeepTheNamesUnderWhichTheyWereTaken() throws IOException {
        Path file = Files.writeString(folder.resolve("a.csv"), "id\n1\n");

        assertThat(Csv.file(file).name()).isEqualTo(file.toString());
        assertThat(Csv.folder(folder).name()).isEqualTo(folder.toString());
        assertThat(Csv.folder(folder).parts()).extracting(Source.Part::name).containsExactly(file.toString());
    }

    private static void everyType(Jdbi jdbi) {
        var parcels = ParcelFeatureSet.on(jdbi);

        assertThat(parcels.dao().findAll(PARCEL_IDS)).usingRecursiveComparison().isEqualTo(PARCELS);
        assertThat(parcels.history()).extracting(PastRun::inserted).containsExactly(2L);
        assertNothingToDo(parcels);
        assertThat(counts(parcels.fetch(Fetch.ALL).run())).isEqualTo("2 fetched, 2 unchanged");
    }

    private static void editsAndAcceptedLogic(Db db) {
        var customers = CustomerFeatureSet.on(db.jdbi());
        assertNothingToDo(customers);
        // Without the stored count, only the list of accepted logic keeps the first row from being stale.
        db.execute("UPDATE featwright_tables SET stale_rows = -1 WHERE table_key = 'customer_features'");
        assertNothingToDo(customers);

        // The first edit lies before the stored watermark.
        db.execute(
                "UPDATE customers SET changed_at = '2024-05-01 11:00:00', points = 11 WHERE id = 1",
                "UPDATE customers SET changed_at = '2024-05-03 10:00:00', points = 21 WHERE id = 2");
        assertThat(counts(customers.fetch(Fetch.sinceWatermark(Duration.ZERO)).run()))
                .isEqualTo("1 fetched, 1 updated");
        assertThat(customers.dao().findAll(List.of(1L, 2L)))
                .containsExactly(
                        new CustomerFeatures(1, LocalDateTime.parse("2024-05-01T10:00"), 10),
                        new CustomerFeatures(2, LocalDateTime.parse("2024-05-03T10:00"), 42));
    }

    private static void historyAndItsTargets(Jdbi jdbi) {
        var balances = BalanceFeatureSet.on(jdbi);
        assertThat(balances.dao().find("A")).map(BalanceFeatures::cents).contains(300L);
        assertThat(balances.dao().findAsOf("A", LocalDate.of(2024, 6, 1)))
                .map(BalanceFeatures::cents)
                .contains(100L);
        assertNothingToDo(balances);
        assertThat(balances.status().targets())
                .extracting(Status.TargetStatus::target, Status.TargetStatus::lags)
                .containsExactlyInAnyOrder(tuple("current", false), tuple("lagging", true));

        Mirror current = new Mirror("current", true);
        Mirror lagging = new Mirror("lagging", true);
        balances.to(Outside.servedOnce(current), Outside.servedOnce(lagging)).publish();
        assertThat(current.takeDeliveries()).isEmpty();
        assertThat(lagging.takeDeliveries()).containsExactly("+[A|19905|300] -[B|19844]");
    }

    /** Of the first customer's events 9, 20 and 100, the source has lost the second. */
    private static void totals(Db db) {
        var payments = PaymentFeatureSet.on(db.jdbi());
        assertThat(payments.dao().find(1L)).contains(new PaymentFeatures(1, 700, 700 / 3.0, 400, 100, 200));
        assertNothingToDo(payments);

        db.execute("INSERT INTO payments VALUES (10, 1, 300), (4, 2, 1), (31, 2, 4)");
        assertThat(counts(payments.run())).isEqualTo("3 fetched, 2 updated");
        assertThat(payments.dao().findAll(List.of(1L, 2L)))
                .containsExactly(
                        new PaymentFeatures(1, 1000, 250, 400, 100, 200), new PaymentFeatures(2, 12, 4, 7, 1, 4));
    }

    private static void quarantine(Db db) {
        var meters = MeterFeatureSet.on(db.jdbi()).onBadRow(OnBadRow.QUARANTINE);
        try (Stream<QuarantinedRow> rows = meters.quarantine()) {
            assertThat(rows).singleElement().satisfies(row -> {
                assertThat(row.key()).isEqualTo("(id = 2)");
                assertThat(row.cause()).contains("/ by zero");
            });
        }

        db.execute("UPDATE meters SET hours = 2 WHERE id = 2");
        assertThat(counts(meters.run())).isEqualTo("1 fetched, 1 inserted");
        assertThat(meters.status().quarantinedRows()).isZero();
    }

    /** Every run reads all facts, and aggregates the entities whose digest differs. */
    private static void facts(Db db) {
        var sales = SaleFeatureSet.on(db.jdbi());
        SaleFeatures latest = sales.dao().find(1L).orElseThrow();
        assertThat(latest.get("SUM__AMOUNT__SUM_U__BACKWARD__3")).isEqualTo(12.5);
        assertThat(latest.get(SaleFeatures.amount().sum().channel(SaleFeatures.Channel.SHOP)))
                .isEqualTo(2.5);
        assertCurrent(sales);
        assertThat(counts(sales.run())).isEqualTo("3 fetched");

        db.execute("INSERT INTO sales VALUES (2, '2024-01-20', 'SHOP', 1)");
        assertThat(counts(sales.run())).isEqualTo("4 fetched, 1 updated");
    }

    private void filesAndTheirTarget(Jdbi jdbi) throws IOException {
        List<String> read = new CopyOnWriteArrayList<>();
        var visits =
                VisitFeatureSet.on(jdbi).from(Outside.visits(folder, read::add)).write(Write.INSERT);
        assertNothingToDo(visits);
        assertThat(read).isEmpty();

        Files.writeString(folder.resolve("monday.csv"), "help,9\n", StandardOpenOption.APPEND);
        Mirror lagging = new Mirror("lagging", true);
        assertThat(visits.to(Outside.servedOnce(lagging)).run().inserted()).isEqualTo(1);
        assertThat(lagging.takeDeliveries()).containsExactly("+[home|7, help|9] -[]");
        assertThat(Mirror.storedBy(visits)).containsExactlyInAnyOrder("home|5", "cart|40", "home|7", "help|9");
    }

    private static void stream(Db db) {
        Ingestion clicks = Ingestion.into(ClickFeatureSet.on(db.jdbi()));
        Outside.clicks().addTo("right", "{'page': 'cart'}").takeAll(clicks, db);

        assertThat(ClickFeatureDao.on(db.jdbi()).findAll(List.of("home", "cart")))
                .containsExactly(new ClickFeatures("home", 2), new ClickFeatures("cart", 2));
        List<String> bad = new ArrayList<>();
        clicks.drain(event -> bad.add(event.place() + ": " + new String(event.json(), UTF_8)));
        assertThat(bad).containsExactly("the log, left at 1: {\"page\": ");
    }

    private static void assertNothingToDo(Pipeline<?, ?, ?> pipeline) {
        assertCurrent(pipeline);
        assertThat(counts(pipeline.run())).isEmpty();
    }

    private static void assertCurrent(Pipeline<?, ?, ?> pipeline) {
        Plan<?> plan = pipeline.plan();
        assertThat(plan.refusal()).as("%s", plan).isEmpty();
        assertThat(plan.ddl()).as("%s", plan).isEmpty();
        assertThat(plan.changedFeatures()).as("%s", plan).isEmpty();
        assertThat(plan.staleRows()).as("%s", plan).isZero();
        assertThat(pipeline.status().staleRows()).isZero();
    }

    private static List<String> deliveries(RunReport report) {
        return report.targets().stream().map(Format1Test::describe).toList();
    }

    private static String describe(TargetReport report) {
        return report.lag().orElse(report.whole() ? "all" : "+" + report.written() + " -" + report.deleted());
    }
}
