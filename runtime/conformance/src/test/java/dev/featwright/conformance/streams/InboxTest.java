package dev.featwright.conformance.streams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.EventLog;
import dev.featwright.conformance.support.Eventually;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Proxies;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.streams.Flow;
import dev.featwright.streams.Inbox;
import dev.featwright.streams.Ingestion;
import dev.featwright.testservers.Engine;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;

class InboxTest {

    private final Inbox inbox = new Inbox("orders");
    private final Semaphore committed = new Semaphore(0);
    private final Semaphore goOn = new Semaphore(0);

    @OnEveryDatabase
    void offersThatShareABatchGetTheirOwnReceiptsAfterTheCommit(Db db) {
        try (Flow flow = paused(db.dataSource())) {
            CompletableFuture<Inbox.Receipt> first = offer(Payment.json(1, "a", 1));
            committed.acquireUninterruptibly();
            CompletableFuture<Inbox.Receipt> second = offer("bad", Payment.json(2, "a", 2));
            CompletableFuture<Inbox.Receipt> third = offer(Payment.json(1, "a", 1), Payment.json(3, "a", 4), "[]");
            goOn.release(2);

            assertThat(first.join()).isEqualTo(new Inbox.Receipt(1, List.of()));
            assertThat(second.join().rejected())
                    .extracting(BatchReport.Rejected::index)
                    .containsExactly(0);
            assertThat(third.join().rejected())
                    .extracting(BatchReport.Rejected::index)
                    .containsExactly(2);
            assertThat(third.join().accepted()).isEqualTo(2);
            assertThat(Payment.totals(db)).containsExactly("a|7");
            assertThat(committed.availablePermits()).isEqualTo(1);
            assertThat(flow.trouble()).isEmpty();
        }
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void anOfferThatIsReadAheadIsAnsweredOnlyAfterItsOwnCommit(Db db) {
        List<CompletableFuture<Inbox.Receipt>> receipts = new CopyOnWriteArrayList<>();
        List<Long> answered = new CopyOnWriteArrayList<>();
        Ingestion oneByOne = Ingestion.into(PaymentFeatureSet.on(db.jdbi()))
                .batchSize(1)
                .listener(report -> {
                    goOn.acquireUninterruptibly();
                    answered.add(
                            receipts.stream().filter(CompletableFuture::isDone).count());
                });

        try (Flow flow = oneByOne.start(inbox)) {
            IntStream.range(0, 4).forEach(id -> receipts.add(offer(id == 2 ? "bad" : Payment.json(id, "a", 1))));
            goOn.release(4);

            assertThat(receipts)
                    .extracting(receipt -> receipt.join().accepted())
                    .containsExactly(1, 1, 0, 1);
            assertThat(flow.trouble()).isEmpty();
        }
        assertThat(answered).containsExactly(0L, 1L, 2L, 3L);
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aFullInboxRefusesAtOnceAndTakesMoreLater(Db db) {
        byte[] padded = EventLog.json(Payment.json(2, "a", 2) + " ".repeat(1_000_000));
        try (Flow flow = paused(db.dataSource())) {
            CompletableFuture<Inbox.Receipt> large = inbox.offer(Collections.nCopies(40, padded));
            committed.acquireUninterruptibly();

            try {
                assertThatThrownBy(() ->
                                inbox.offer(Collections.nCopies(40, padded)).join())
                        .isInstanceOf(Inbox.Full.class)
                        .hasMessageContaining("64 MB");
            } finally {
                goOn.release(2);
            }
            assertThat(large.join().accepted()).isEqualTo(40);
            assertThat(inbox.offer(Collections.nCopies(40, padded)).join().accepted())
                    .isEqualTo(40);
            assertThat(flow.trouble()).isEmpty();
        }
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void anOfferFailsIfItsCommitDoesOrNoFlowRuns(Db db) {
        AtomicBoolean down = new AtomicBoolean();
        DataSource database = Proxies.dataSource(() -> {
            if (down.get()) {
                throw new SQLException("refused", "08001");
            }
            return db.dataSource().getConnection();
        });
        Ingestion totals = Ingestion.into(PaymentFeatureSet.on(database));

        try (Flow flow = totals.start(inbox)) {
            assertThatThrownBy(() -> totals.start(inbox)).hasMessageContaining("has a flow already");
            down.set(true);
            assertThatThrownBy(offer(Payment.json(1, "a", 1))::join).hasCauseInstanceOf(FeatwrightException.class);
            down.set(false);
            assertThat(Eventually.holds(() -> flow.trouble().isEmpty())).isTrue();
            assertThat(offer(Payment.json(1, "a", 1)).join().accepted()).isEqualTo(1);
        }
        assertThatThrownBy(offer(Payment.json(2, "a", 2))::join)
                .hasMessageContaining("No flow takes events from orders");
        assertThat(Payment.totals(db)).containsExactly("a|1");
    }

    private Flow paused(DataSource database) {
        return Ingestion.into(PaymentFeatureSet.on(database))
                .listener(report -> {
                    committed.release();
                    goOn.acquireUninterruptibly();
                })
                .start(inbox);
    }

    private CompletableFuture<Inbox.Receipt> offer(String... events) {
        return inbox.offer(Stream.of(events).map(EventLog::json).toList());
    }
}
