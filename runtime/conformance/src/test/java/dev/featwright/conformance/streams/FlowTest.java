package dev.featwright.conformance.streams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.EventLog;
import dev.featwright.conformance.support.Eventually;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.Mirror;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Proxies;
import dev.featwright.conformance.support.Tables;
import dev.featwright.files.JsonEvents;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.runtime.event.Event;
import dev.featwright.streams.Flow;
import dev.featwright.streams.Ingestion;
import dev.featwright.streams.Outage;
import dev.featwright.streams.internal.table.EventTable;
import dev.featwright.streams.internal.table.StreamWriter;
import dev.featwright.testservers.Engine;
import java.math.BigInteger;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import javax.sql.DataSource;

/** How a flow starts, waits, recovers and ends. */
class FlowTest {

    private final EventLog log = new EventLog();

    @OnEveryDatabase
    void closingCommitsTheOpenBatchAndPublishesIt(Db db) {
        Mirror mirror = new Mirror("mirror", true);
        Pipeline<?, ?, ?> totals = PaymentFeatureSet.on(db.jdbi()).to(mirror);
        log.add(Payment.json(1, "a", 1));

        try (Flow flow = Ingestion.into(totals).batchTime(Duration.ofMinutes(1)).start(log)) {
            assertThat(Eventually.holds(() -> log.polled() == 1)).isTrue();
            log.add(Payment.json(2, "a", 2));
            assertThat(Eventually.holds(() -> log.polled() == 2)).isTrue();
            assertThat(Payment.totals(db)).isEmpty();
            assertThat(flow.isRunning()).isTrue();
        }

        assertThat(mirror.rows()).containsExactly("a|3");
    }

    @OnEveryDatabase
    void aSourceThatFindsTheTableEmptiedLetsNoBatchSlipIn(Db db) {
        Pipeline<?, ?, ?> totals = PaymentFeatureSet.on(db.jdbi());
        StreamWriter table = new EventTable(totals).open("stream", true);
        IntConsumer write = position -> {
            byte[] json = EventLog.json(Payment.json(position, "a", 1));
            table.write(
                    List.of(Event.at("p", BigInteger.valueOf(position), json)),
                    JsonEvents.of(totals.definition().inputs()).read(List.of(json)));
        };
        write.accept(0);
        table.advance(Map.of("p", BigInteger.valueOf(-1), "quiet", BigInteger.TEN));
        assertThat(table.positions()).isEqualTo(Map.of("p", BigInteger.ZERO, "quiet", BigInteger.TEN));
        db.execute("DELETE FROM " + totals.definition().table());

        assertThatThrownBy(() -> table.advance(Map.of("quiet", BigInteger.TEN)))
                .hasMessageContaining("has lost events");
        assertThatThrownBy(() -> write.accept(1)).hasMessageContaining("has lost events");

        table.rewind();
        assertThat(table.positions()).isEmpty();
        write.accept(0);
        assertThat(Payment.totals(db)).containsExactly("a|1");
    }

    @OnEveryDatabase
    void aBatchClosesOnSizeOrOnTime(Db db) {
        IntStream.range(0, 5).forEach(id -> log.add(Payment.json(id, "a", 1)));
        List<BatchReport> reports = new CopyOnWriteArrayList<>();

        try (Flow flow = totals(db).batchSize(2).listener(reports::add).start(log)) {
            log.awaitTaken(db, flow);
        }

        assertThat(reports).extracting(BatchReport::events).containsExactly(2, 2, 1);
    }

    @OnEveryDatabase
    void aDatabaseThatIsDownIsWaitedForAndNothingPilesUp(Db db) {
        AtomicBoolean down = new AtomicBoolean();
        AtomicInteger refused = new AtomicInteger();
        DataSource database = Proxies.dataSource(() -> {
            if (down.get()) {
                refused.incrementAndGet();
                throw new SQLException("refused", "08001");
            }
            return db.dataSource().getConnection();
        });
        log.add(Payment.json(0, "a", 1));

        try (Flow flow =
                Ingestion.into(PaymentFeatureSet.on(database)).batchSize(10).start(log)) {
            log.awaitTaken(db, flow);
            down.set(true);
            IntStream.range(1, 50).forEach(id -> log.add(Payment.json(id, "a", 1)));
            assertThat(Eventually.holds(() -> refused.get() > 3)).isTrue();
            assertThat(flow.trouble()).get().asString().contains("refused");
            assertThat(log.polled()).isLessThanOrEqualTo(1 + 2 * 10);

            down.set(false);
            log.awaitTaken(db, flow);
            assertThat(flow.trouble()).isEmpty();
        }
        assertThat(Payment.totals(db)).containsExactly("a|50");
    }

    @OnEveryDatabase
    void aRunThatHoldsTheLockIsWaitedFor(Db db) throws ExecutionException, InterruptedException {
        Semaphore release = new Semaphore(0);
        CountDownLatch locked = new CountDownLatch(1);
        Pipeline<?, ?, ?> slow = Items.create(db, 1).filter(item -> {
            locked.countDown();
            release.acquireUninterruptibly();
            return true;
        });

        try (Flow flow = Ingestion.into(ItemFeatureSet.on(db.jdbi()).lockTimeout(Duration.ofMillis(50)))
                .start(log)) {
            CompletableFuture<RunReport> run = slow.runAsync();
            locked.await();
            log.add("{'id': 2, 'label': 'item 2', 'price': 2}");
            boolean waited = Eventually.holds(() -> flow.trouble().isPresent());
            release.release();
            assertThat(waited).isTrue();
            assertThat(run.get().inserted()).isEqualTo(1);
            log.awaitTaken(db, flow);
        }
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(2));
    }

    @OnEveryDatabase
    void stoppingDoesNotWaitForARunThatHoldsTheLock(Db db) throws ExecutionException, InterruptedException {
        Semaphore release = new Semaphore(0);
        CountDownLatch locked = new CountDownLatch(1);
        Pipeline<?, ?, ?> slow = Items.create(db, 1).filter(item -> {
            locked.countDown();
            release.acquireUninterruptibly();
            return true;
        });
        Ingestion items = Ingestion.into(ItemFeatureSet.on(db.jdbi()));

        try (Flow flow = items.start(log)) {
            CompletableFuture<RunReport> run = slow.runAsync();
            locked.await();
            log.add("{'id': 2, 'label': 'item 2', 'price': 2}");
            boolean polled = Eventually.holds(() -> log.polled() == 1);
            CompletableFuture<Void> stopping = CompletableFuture.runAsync(() -> flow.stop(Duration.ofSeconds(1)));
            boolean stopped = Eventually.holds(stopping::isDone);
            release.release();
            assertThat(polled && stopped).isTrue();
            stopping.get();
            run.get();
            flow.await();
        }
        log.takeAll(items, db);

        assertThat(Items.stored(db)).isEqualTo(Items.upTo(2));
    }

    @OnEveryDatabase
    void aTableThatIsEmptiedOrDroppedIsFilledAgain(Db db) {
        log.add(Payment.json(1, "a", 1), "bad");
        try (Flow flow = totals(db).start(log)) {
            log.awaitTaken(db, flow);
            db.execute("DELETE FROM totals");
            log.add(Payment.json(2, "a", 2)).awaitTaken(db, flow);
        }
        assertThat(Payment.totals(db)).containsExactly("a|3");

        db.execute("DROP TABLE totals");
        log.takeAll(totals(db), db);
        assertThat(Payment.totals(db)).containsExactly("a|3");
        assertThat(db.count("featwright_bad_events")).isEqualTo(1);
    }

    @OnEveryDatabase
    void anOutageOfTheSourceIsWaitedOutAndAnyOtherFailureEndsTheFlow(Db db) {
        try (Flow flow = totals(db).start(log)) {
            log.failWith(new Outage("It is down.", new IllegalStateException()));
            assertThat(Eventually.holds(() -> flow.trouble().isPresent())).isTrue();
            log.failWith(null);
            log.add(Payment.json(1, "a", 1)).awaitTaken(db, flow);

            log.failWith(new TransferException("It has lost events."));
            assertThatThrownBy(flow::await)
                    .isInstanceOf(TransferException.class)
                    .hasMessage("It has lost events.");
            assertThat(flow.isRunning()).isFalse();
        }
        assertThat(Payment.totals(db)).containsExactly("a|1");
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aLossThatIsFoundWhileABatchFailsEndsTheFlow(Db db) {
        AtomicBoolean down = new AtomicBoolean();
        DataSource database = Proxies.dataSource(() -> {
            if (down.getAndSet(false)) {
                throw new SQLException("refused", "08001");
            }
            return db.dataSource().getConnection();
        });
        log.add(Payment.json(1, "a", 1)).beforePolls(() -> {
            if (log.polled() == 1) {
                log.beforePolls(() -> {});
                throw new TransferException("It has lost events.");
            }
        });
        Pipeline<?, ?, ?> totals = PaymentFeatureSet.on(database).filter(payment -> {
            down.set(log.polled() == 1);
            return true;
        });

        Flow flow = Ingestion.into(totals).batchSize(1).start(log);
        Eventually.holds(() -> !flow.isRunning() || log.polled() > 1);

        assertThatThrownBy(flow::close).hasMessage("It has lost events.");
        assertThat(Payment.totals(db)).isEmpty();
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void closingThrowsAFailureThatNobodyHasSeen(Db db) {
        log.failWith(new TransferException("It has lost events."));
        Flow flow = totals(db).start(log);
        assertThat(Eventually.holds(() -> !flow.isRunning())).isTrue();

        assertThatThrownBy(flow::close).hasMessage("It has lost events.");
        flow.close();
    }

    @OnEveryDatabase
    void aTableKeepsItsIdentityAndAnotherAtItsAddressHasItsOwn(Db db) {
        Pipeline<?, ?, ?> totals = PaymentFeatureSet.on(db.jdbi());
        String identity = new EventTable(totals).open("log", true).identity();

        log.add(Payment.json(1, "a", 1)).takeAll(totals(db), db);
        assertThat(new EventTable(totals).open("log", true).identity())
                .isEqualTo(identity)
                .startsWith("totals.");

        Tables.dropAll(db);
        assertThat(new EventTable(totals).open("log", true).identity()).isNotEqualTo(identity);
    }

    private static Ingestion totals(Db db) {
        return Ingestion.into(PaymentFeatureSet.on(db.jdbi()));
    }
}
