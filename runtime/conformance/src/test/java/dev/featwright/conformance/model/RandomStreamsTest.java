package dev.featwright.conformance.model;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.EventLog;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Proxies;
import dev.featwright.conformance.support.Tables;
import dev.featwright.streams.Flow;
import dev.featwright.streams.Ingestion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sql.DataSource;

/** Two flows read all partitions at once, through drivers that fail at random. Only positions keep the totals right. */
class RandomStreamsTest {

    @FeatureSet(key = "account", table = "totals")
    record Tip(String account, @Feature(merge = Merge.SUM) long amount) {}

    private static final int SEEDS = 3;
    private static final int EVENTS = 300;

    @OnEveryDatabase
    void everyEventCountsOnceOrIsBadOnce(Db db) {
        List<FaultyDriver> drivers = new CopyOnWriteArrayList<>();
        for (int seed = 1; seed <= SEEDS; seed++) {
            Tables.dropAll(db);
            play(db, new Random(seed), drivers);
        }
        assertThat(drivers).anyMatch(FaultyDriver::struck);
    }

    private static void play(Db db, Random random, List<FaultyDriver> drivers) {
        EventLog log = new EventLog();
        AtomicBoolean started = new AtomicBoolean();
        Random faults = new Random(random.nextLong());
        DataSource unreliable = Proxies.dataSource(() -> {
            FaultyDriver driver =
                    new FaultyDriver(started.get() && faults.nextInt(4) == 0 ? Fault.random(faults) : Fault.NONE);
            drivers.add(driver);
            return driver.around(db.dataSource()).getConnection();
        });
        Ingestion tips = Ingestion.into(TipFeatureSet.on(unreliable)).batchTime(Duration.ZERO);
        Map<String, Long> totals = new TreeMap<>();
        List<String> bad = new ArrayList<>();

        try (Flow one = tips.batchSize(10 + random.nextInt(20)).start(log);
                Flow other = tips.batchSize(10 + random.nextInt(50)).start(log)) {
            started.set(true);
            for (int event = 0; event < EVENTS; event++) {
                String partition = "p" + random.nextInt(3);
                String account = "a" + random.nextInt(10);
                long amount = 1L + random.nextInt(1000);
                if (random.nextInt(10) == 0) {
                    bad.add("bad " + event);
                    log.addTo(partition, "bad " + event);
                } else {
                    totals.merge(account, amount, Long::sum);
                    log.addTo(partition, "{'account': '" + account + "', 'amount': " + amount + "}");
                }
            }
            log.awaitTaken(db, one);
            assertThat(other.isRunning()).isTrue();
        }

        started.set(false);
        List<String> drained = new ArrayList<>();
        tips.drain(event -> drained.add(new String(event.json(), UTF_8)));
        assertThat(drained).containsExactlyInAnyOrderElementsOf(bad);
        assertThat(db.rows("SELECT account, amount FROM totals ORDER BY account"))
                .isEqualTo(totals.entrySet().stream()
                        .map(total -> total.getKey() + "|" + total.getValue())
                        .toList());
    }
}
