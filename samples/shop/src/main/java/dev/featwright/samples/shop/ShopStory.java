package dev.featwright.samples.shop;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.files.Csv;
import dev.featwright.redis.Redis;
import dev.featwright.redis.RedisReader;
import dev.featwright.redis.RedisTarget;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Pipelines;
import dev.featwright.server.FeatureServer;
import dev.featwright.server.ServedSet;
import dev.featwright.server.Serving;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import javax.sql.DataSource;

/** From a file of orders to a model's training set, and on to live events and the look-up that the model needs. */
public final class ShopStory {

    private static final long CUSTOMER = 7;
    private static final LocalDate TODAY = LocalDate.of(2025, 1, 2);
    private static final String NEW_ORDER = """
            {"order_id": 9001, "customer_id": 7, "placed_on": "2025-01-02", "quantity": 2, "price": 10.50}""";

    private final DataSource database;
    private final Path folder;
    private final PrintStream out;
    private final Pipeline<Order, OrderFeatures, OrderFeatureDao> orders;
    private final Pipeline<Purchase, PurchaseFeatures, PurchaseFeatureDao> totals;
    private final Pipeline<Activity, ActivityFeatures, ActivityFeatureDao> months;

    private ShopStory(DataSource database, Path folder, PrintStream out) {
        this.database = database;
        this.folder = folder;
        this.out = out;
        this.orders = OrderFeatureSet.on(database);
        this.totals = PurchaseFeatureSet.on(database);
        this.months = ActivityFeatureSet.on(database);
    }

    /** Takes a new folder for its files, and then the URL of a Redis. Both are optional. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Path.of(args.length > 0 ? args[0] : "shop");
        if (args.length > 2 || folder.toString().startsWith("-") || Files.exists(folder)) {
            System.err.println(
                    "Usage: scripts/shop [FOLDER [REDIS_URL]]. The folder, by default shop, must not exist yet.");
            System.exit(2);
        }
        tell(Files.createDirectories(folder), args.length > 1 ? Optional.of(args[1]) : Optional.empty(), System.out);
    }

    static void tell(Path folder, Optional<String> redis, PrintStream out) throws IOException, InterruptedException {
        try (HikariDataSource pool = new HikariDataSource()) {
            pool.setJdbcUrl("jdbc:sqlite:" + folder.resolve("shop.db"));
            ShopStory story = new ShopStory(pool, folder, out);
            story.backfill();
            story.train();
            story.goLive();
            redis.ifPresent(story::cache);
        }
    }

    private void backfill() throws IOException {
        out.println(
                "1. Backfill. One read of last year's export fills two tables, and the months come from the first.");
        Path export = folder.resolve("orders.csv");
        PastOrders.writeTo(export);

        Pipelines.of(orders, totals).run(Csv.file(export.toString())).forEach(this::show);
        show(months.completeThrough(PastOrders.LAST_DAY).run());
    }

    private void train() throws IOException {
        out.println(
                "\n2. A churn training set. Each row has the quarter before its cutoff, and as a label the one after.");
        Path file = folder.resolve("churn.csv");

        long rows = Churn.trainingSet(database).writeTo(Csv.target(file.toString()));
        show(rows + " rows in " + file);
        Files.readAllLines(file).stream().limit(4).forEach(this::show);
    }

    private void goLive() throws IOException, InterruptedException {
        Serving serving = Serving.of(
                ServedSet.of(orders).ingesting(), ServedSet.of(totals).ingesting());
        try (FeatureServer server = serving.port(0).start()) {
            Checkout checkout = new Checkout(server.uri());
            String lookUp = "Purchase/features?customer_id=" + CUSTOMER;

            out.println("\n3. Live events. The checkout posts an order, then repeats it, and then posts a broken one.");
            show("before:   " + checkout.get(lookUp));
            show("order:    " + checkout.post("Order/events", NEW_ORDER));
            show("totals:   " + checkout.post("Purchase/events", NEW_ORDER));
            show("repeated: " + checkout.post("Purchase/events", NEW_ORDER));
            show("broken:   " + checkout.post("Order/events", NEW_ORDER.replace("10.50", "\"free\"")));

            out.println(
                    "\n4. Online look-up. The order has counted once. The model's inputs are those that it was trained on.");
            show("after:    " + checkout.get(lookUp));
        }
        show(months.run());
        ActivityFeatures inputs = months.dao().findAsOf(CUSTOMER, TODAY).orElseThrow();
        show(Churn.SPENT + " = " + inputs.get(Churn.SPENT));
        show(Churn.ACTIVE_MONTHS + " = " + inputs.get(Churn.ACTIVE_MONTHS));
    }

    private void cache(String url) {
        out.println("\n5. Redis follows the totals, and gives the same typed row as the database.");
        try (RedisTarget redis = Redis.target(url);
                RedisReader<PurchaseFeatures, Long> reader = Redis.reader(url, PurchaseFeatureSet.DEFINITION)) {
            totals.to(redis).publish().forEach(this::show);
            show("Redis:    " + reader.find(CUSTOMER).orElseThrow());
            show("database: " + totals.dao().find(CUSTOMER).orElseThrow());
        }
    }

    private void show(Object result) {
        out.print(result.toString().indent(3));
    }
}
