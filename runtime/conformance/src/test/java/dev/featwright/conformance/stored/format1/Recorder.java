package dev.featwright.conformance.stored.format1;

import dev.featwright.conformance.stored.Fixture;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Mirror;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.redis.Redis;
import dev.featwright.redis.RedisTarget;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Write;
import dev.featwright.streams.Ingestion;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.LocalRedis;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;

/** How the fixture was made. It runs only when {@code -Dtest} names it, and then refuses to replace the dumps. */
class Recorder {

    static final Fixture FIXTURE = Fixture.named("format-1");

    @OnEveryDatabase(only = {Engine.SQLITE, Engine.POSTGRESQL, Engine.MARIADB})
    void record(Db db, @TempDir Path folder) throws Exception {
        db.execute(
                "CREATE TABLE parcels (id BIGINT PRIMARY KEY, grams INTEGER, label VARCHAR(20))"
                        + db.pick("", "", " CHARACTER SET utf8mb4"),
                "INSERT INTO parcels VALUES (1, 250, 'café''s ☕'), (9007199254740993, 1500, NULL)");
        ParcelFeatureSet.on(db.jdbi()).run();
        if (db.engine() == Engine.SQLITE) {
            try (LocalRedis server = LocalRedis.standalone();
                    RedisTarget redis = Redis.target(server.url())) {
                ParcelFeatureSet.on(db.jdbi()).to(redis).publish();
                FIXTURE.record(server);
            }
        }

        db.execute(
                "CREATE TABLE customers (id BIGINT PRIMARY KEY, changed_at " + db.pick("TEXT", "TIMESTAMP", "DATETIME")
                        + ", points INTEGER)",
                "INSERT INTO customers VALUES (1, '2024-05-01 10:00:00', 10)");
        EarlierCustomerFeatureSet.on(db.jdbi()).run();
        db.execute("INSERT INTO customers VALUES (2, '2024-05-02 10:00:00', 20)");
        CustomerFeatureSet.on(db.jdbi()).onChange(OnChange.ACCEPT).run();

        db.execute(
                "CREATE TABLE balances (account VARCHAR(20), booked_on DATE, cents BIGINT)",
                "INSERT INTO balances VALUES ('A', '2024-05-01', 100), ('B', '2024-05-01', 5), ('C', '2024-05-01', 9)");
        BalanceFeatureSet.on(db.jdbi())
                .to(new Mirror("current", true), new Mirror("lagging", true))
                .run();
        db.execute("INSERT INTO balances VALUES ('A', '2024-07-01', 300)", "DELETE FROM balances WHERE account = 'B'");
        BalanceFeatureSet.on(db.jdbi())
                .to(Outside.servedOnce(new Mirror("current", true)))
                .prune(true)
                .run();

        db.execute(
                "CREATE TABLE payments (id BIGINT PRIMARY KEY, customer BIGINT, cents BIGINT)",
                "INSERT INTO payments VALUES (9, 1, 100), (20, 1, 400), (100, 1, 200), (30, 2, 7)");
        PaymentFeatureSet.on(db.jdbi()).run();
        db.execute("DELETE FROM payments WHERE id = 20");

        db.execute(
                "CREATE TABLE meters (id BIGINT PRIMARY KEY, hours INTEGER)",
                "INSERT INTO meters VALUES (1, 4), (2, 0)");
        MeterFeatureSet.on(db.jdbi()).onBadRow(OnBadRow.QUARANTINE).run();

        db.execute(
                "CREATE TABLE sales (customer BIGINT, sold_on DATE, channel VARCHAR(9), amount DOUBLE PRECISION)",
                "INSERT INTO sales VALUES (1, '2024-01-05', 'WEB', 10), (1, '2024-02-05', 'SHOP', 2.5), (2, '2024-01-09', 'WEB', 5)");
        SaleFeatureSet.on(db.jdbi()).run();

        var visits = VisitFeatureSet.on(db.jdbi())
                .from(Outside.visits(folder, name -> {}))
                .write(Write.INSERT);
        Files.delete(folder.resolve("tuesday.csv"));
        visits.to(new Mirror("lagging", true)).run();
        visits.from(Outside.visits(folder, name -> {})).run();

        Outside.clicks().takeAll(Ingestion.into(ClickFeatureSet.on(db.jdbi())), db);

        FIXTURE.record(db);
    }
}
