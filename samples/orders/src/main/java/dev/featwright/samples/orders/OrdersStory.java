package dev.featwright.samples.orders;

import dev.featwright.runtime.Fetch;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jdbi.v3.core.Jdbi;

/** Keeps a table of order features current on SQLite, while orders arrive and the features change. */
public final class OrdersStory {

    private final Jdbi jdbi;
    private final PrintStream out;

    private OrdersStory(Jdbi jdbi, PrintStream out) {
        this.jdbi = jdbi;
        this.out = out;
    }

    public static void main(String[] args) throws IOException {
        tell(System.out);
    }

    static void tell(PrintStream out) throws IOException {
        Path database = Files.createTempFile("orders", ".db");
        try {
            OrdersStory story = new OrdersStory(Jdbi.create("jdbc:sqlite:" + database), out);
            story.firstRun();
            story.secondRun();
            story.stageByStage();
            story.newFeature();
        } finally {
            Files.delete(database);
        }
    }

    private void firstRun() {
        out.println("1. Four orders arrive. The first run creates the table.");
        execute("""
                CREATE TABLE raw_orders (order_id INTEGER PRIMARY KEY, customer_id INTEGER, gross_amount REAL,
                  discount_amount REAL, shipping_fee REAL, order_to_ship_days INTEGER)""");
        receive("(1, 101, 120, 0, 8, 1), (2, 102, 250, 25, 0, 3), (3, 103, 80, 5, 6, 2), (4, 101, 310, 30, 0, 5)");

        show(OrderFeatureSet.on(jdbi).run());
        show(TextTable.of(jdbi, """
                SELECT order_id, net_revenue, discount_rate, free_shipping, slow_fulfillment
                FROM order_features ORDER BY order_id"""));
    }

    private void secondRun() {
        out.println("\n2. Three more arrive. The second run fetches only those.");
        receive("(5, 104, 45, 0, 5, 1), (6, 105, 520, 60, 0, 4), (7, 102, 160, 10, 7, 2)");

        show(OrderFeatureSet.on(jdbi).run());
    }

    private void stageByStage() {
        out.println("\n3. One more arrives. Each stage also works alone: fetch, compute, upsert.");
        receive("(8, 106, 275, 20, 0, 6)");

        OrderFeatureDao dao = OrderFeatureDao.on(jdbi);
        List<Order> delta = dao.fetchDelta().toList();
        delta.forEach(this::show);
        List<OrderFeatures> computed =
                delta.stream().map(OrderFeatureCompute::compute).toList();
        computed.forEach(this::show);
        show(dao.upsert(computed));
    }

    private void newFeature() {
        out.println("\n4. The record gains a feature, highValueOrder. The next run adds its column and fills it.");

        show(OrderV2FeatureSet.on(jdbi).fetch(Fetch.ALL).run());
        show(TextTable.of(jdbi, """
                SELECT order_id, net_revenue, discount_rate, free_shipping, slow_fulfillment, high_value_order
                FROM order_features ORDER BY order_id"""));
    }

    private void receive(String orders) {
        execute("INSERT INTO raw_orders VALUES " + orders);
    }

    private void execute(String sql) {
        jdbi.useHandle(handle -> handle.execute(sql));
    }

    private void show(Object result) {
        out.println();
        out.print(result.toString().indent(3));
    }
}
