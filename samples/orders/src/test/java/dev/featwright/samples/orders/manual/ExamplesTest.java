package dev.featwright.samples.orders.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.Ddl;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.QuarantinedRow;
import dev.featwright.runtime.RunReport;
import dev.featwright.samples.orders.Order;
import dev.featwright.samples.orders.OrderFeatureCompute;
import dev.featwright.samples.orders.OrderFeatureDao;
import dev.featwright.samples.orders.OrderFeatureSet;
import dev.featwright.samples.orders.OrderFeatures;
import dev.featwright.samples.orders.OrderV2FeatureSet;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Jdbi;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the calls that the manual shows. */
class ExamplesTest {

    private final Order order = new Order(7, 102, 160, 10, 7, 2);
    private Jdbi jdbi;

    @BeforeEach
    void createOrders(@TempDir Path folder) {
        jdbi = Jdbi.create("jdbc:sqlite:" + folder.resolve("shop.db"));
        execute("""
                CREATE TABLE raw_orders (order_id, customer_id, gross_amount, discount_amount, shipping_fee, order_to_ship_days);
                INSERT INTO raw_orders VALUES (7, 102, 160, 10, 7, 2), (8, 106, 275, 20, 0, 6)""");
    }

    private void execute(String script) {
        jdbi.useHandle(handle -> handle.createScript(script).execute());
    }

    @Test
    void runsLooksUpAndComputes() {
        RunReport report = OrderFeatureSet.on(jdbi).run(); // fetch the delta, compute, upsert
        Optional<OrderFeatures> stored = OrderFeatureDao.on(jdbi).find(7L);
        OrderFeatures fresh = OrderFeatureCompute.compute(order); // no database

        assertThat(report.inserted()).isEqualTo(2);
        assertThat(stored).contains(fresh);
    }

    @Test
    void takesOptions() {
        RunReport report = OrderFeatureSet.on(jdbi)
                .from("SELECT * FROM raw_orders WHERE customer_id = ?", 102)
                .filter(row -> row.grossAmount() > 0)
                .into("checked_orders")
                .fetch(Fetch.ALL)
                .run();

        assertThat(report.inserted()).isEqualTo(1);
    }

    @Test
    void worksStageByStage() {
        OrderFeatureDao dao = OrderFeatureDao.on(jdbi);
        RunReport report = dao.upsert(dao.fetchDelta().map(OrderFeatureCompute::compute));

        assertThat(report.inserted()).isEqualTo(2);
    }

    @Test
    void leavesDdlToMigrations() {
        String migration = OrderFeatureSet.on(jdbi).plan().ddl();
        execute(migration);
        RunReport report = OrderFeatureSet.on(jdbi).ddl(Ddl.NONE).run();

        assertThat(report.inserted()).isEqualTo(2);
    }

    @Test
    void quarantines() {
        execute("UPDATE raw_orders SET gross_amount = NULL WHERE order_id = 8");

        OrderFeatureSet.on(jdbi).onBadRow(OnBadRow.QUARANTINE).run();
        List<QuarantinedRow> waiting = OrderFeatureSet.on(jdbi).quarantine().toList();

        assertThat(waiting).extracting(QuarantinedRow::key).containsExactly("(order_id = 8)");
    }

    @Test
    void backfillsLater() {
        OrderFeatureSet.on(jdbi).run();

        RunReport now = OrderV2FeatureSet.on(jdbi).onChange(OnChange.DEFER).run();
        RunReport atNight = OrderV2FeatureSet.on(jdbi).commitEvery(100_000).run();

        assertThat(List.of(now.stale(), atNight.stale())).containsExactly(2L, 0L);
    }

    @Test
    void takesCollaborators() {
        execute("""
                CREATE TABLE products (shop, "Article No", currency, price, side);
                INSERT INTO products VALUES ('north', 'A1', 'GBP', 19.99, 10)""");
        Declarations.FxRates fx = new Declarations.FxRates(Map.of("GBP", new BigDecimal("1.2")));

        ProductFeatureSet.on(jdbi, fx).run();
        Optional<ProductFeatures> found = ProductFeatureDao.on(jdbi).find("north", "A1");

        assertThat(found).contains(new ProductFeatures("north", "A1", "GBP", new BigDecimal("23.9880"), 12, 14));
    }

    @Test
    void followsEditsHistoryAndTotals() {
        execute("""
                CREATE TABLE customers (customer_id, changed_at, tier);
                INSERT INTO customers VALUES (1, '2024-05-01 10:00', 'gold');
                CREATE TABLE balances (account, day, cents);
                INSERT INTO balances VALUES ('A', '2024-05-01', 5), ('A', '2024-07-01', 9);
                CREATE TABLE payments (payment_id, customer_id, cents);
                INSERT INTO payments VALUES (1, 1, 10), (2, 1, 20)""");

        CustomerFeatureSet.on(jdbi)
                .fetch(Fetch.sinceWatermark(Duration.ofMinutes(10)))
                .run();
        BalanceFeatureSet.on(jdbi).run();
        Optional<BalanceFeatures> inJune = BalanceFeatureDao.on(jdbi).findAsOf("A", LocalDate.of(2024, 6, 1));
        PaymentFeatureSet.on(jdbi).run();

        assertThat(CustomerFeatureDao.on(jdbi).find(1).map(CustomerFeatures::tier))
                .contains("gold");
        assertThat(inJune.map(BalanceFeatures::cents)).contains(5L);
        assertThat(PaymentFeatureDao.on(jdbi).find(1)).contains(new PaymentFeatures(1, 30, 15, 2));
    }
}
