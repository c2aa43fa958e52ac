package dev.featwright.conformance.streams;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.EventLog;
import dev.featwright.conformance.support.Eventually;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.streams.Ingestion;
import dev.featwright.testservers.Engine;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** Full batches, which are written without a look-up or beside one. */
class BacklogTest {

    private static final int BATCH = 1_000;

    private final EventLog log = new EventLog();

    @OnEveryDatabase
    void storedKeysAfterManyNewOnesAreUpdatedAndCounted(Db db) {
        Map<Long, ItemFeatures> expected = new TreeMap<>();
        log.add(IntStream.range(0, 4 * BATCH)
                .mapToObj(event -> {
                    long id = event == 2 * BATCH + 700 ? 5 : event == 2 * BATCH + 800 ? 6 : event;
                    int price = id == 5 ? event : 1;
                    expected.put(id, new ItemFeatures(id, 2 * price, "#a"));
                    return "{'id': " + id + ", 'label': 'a', 'price': " + price + "}";
                })
                .toArray(String[]::new));

        List<BatchReport> reports =
                log.takeAll(Ingestion.into(ItemFeatureSet.on(db.jdbi())).batchSize(BATCH), db);

        assertThat(Items.stored(db)).containsExactlyElementsOf(expected.values());
        assertThat(reports).extracting(BatchReport::inserted).containsExactly(1000L, 1000L, 998L, 1000L);
        assertThat(reports).extracting(BatchReport::updated).containsExactly(0L, 0L, 1L, 0L);
        assertThat(reports).flatExtracting(BatchReport::rejected).isEmpty();
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aListenerNeverRunsBesideAPoll(Db db) {
        AtomicBoolean polling = new AtomicBoolean();
        List<Boolean> overlaps = new CopyOnWriteArrayList<>();
        log.add(Payment.json(1, "a", 1)).beforePolls(() -> {
            if (log.polled() == 1 && overlaps.isEmpty()) {
                polling.set(true);
                // It outlasts the commit of the batch before it.
                Eventually.holds(() -> !Payment.totals(db).isEmpty());
                LockSupport.parkNanos(100_000_000);
                polling.set(false);
            }
        });

        log.takeAll(
                Ingestion.into(PaymentFeatureSet.on(db.jdbi()))
                        .batchSize(1)
                        .listener(report -> overlaps.add(polling.get())),
                db);

        assertThat(overlaps).containsExactly(false);
    }

    @OnEveryDatabase
    void totalsAreExactWhereABatchHasManyChunks(Db db) {
        Random random = new Random(7);
        Map<String, Long> totals = new TreeMap<>();
        log.add(IntStream.range(0, 3 * BATCH)
                .mapToObj(event -> {
                    String account = "a" + (100 + random.nextInt(400));
                    totals.merge(account, (long) event, Long::sum);
                    return Payment.json(event, account, event);
                })
                .toArray(String[]::new));

        log.takeAll(
                Ingestion.into(PaymentFeatureSet.on(db.jdbi()).chunkSize(70)).batchSize(BATCH), db);

        assertThat(Payment.totals(db))
                .containsExactlyElementsOf(totals.entrySet().stream()
                        .map(total -> total.getKey() + "|" + total.getValue())
                        .toList());
    }
}
