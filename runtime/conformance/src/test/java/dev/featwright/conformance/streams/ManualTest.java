package dev.featwright.conformance.streams;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.EventLog;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Pools;
import dev.featwright.runtime.TransferException;
import dev.featwright.streams.EventSource;
import dev.featwright.streams.Flow;
import dev.featwright.streams.Inbox;
import dev.featwright.streams.Ingestion;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;

/** The snippets of docs/reference/streams.md, on a pool of one connection. */
class ManualTest {

    @OnEveryDatabase
    void aFlowIsAwaited(Db db) {
        EventLog log = new EventLog();
        log.failWith(new TransferException("It has lost events."));

        try (HikariDataSource pool = Pools.of(db.dataSource(), 1, true)) {
            assertThatThrownBy(() -> follow(pool, log)).hasMessage("It has lost events.");
        }
    }

    private static void follow(DataSource pool, EventSource source) throws InterruptedException {
        Ingestion payments = Ingestion.into(PaymentFeatureSet.on(pool)).batchTime(Duration.ofMillis(50));
        try (Flow flow = payments.start(source)) {
            flow.await();
        }
    }

    @OnEveryDatabase
    void eventsAreOfferedAndBadOnesDrained(Db db) {
        byte[] json = EventLog.json("{'id': 1, 'account': 'a'}");
        List<String> causes = new ArrayList<>();

        try (HikariDataSource pool = Pools.of(db.dataSource(), 1, false)) {
            Ingestion payments = Ingestion.into(PaymentFeatureSet.on(pool));
            Inbox inbox = new Inbox("checkout");
            try (Flow flow = payments.start(inbox)) {
                Inbox.Receipt receipt = inbox.offer(List.of(json)).join(); // after the commit
                assertThat(receipt.accepted()).isZero();
                assertThat(flow.isRunning()).isTrue();
            }
            long taken = payments.drain(event -> causes.add(event.place() + ": " + event.cause()));
            assertThat(taken).isEqualTo(1);
        }

        assertThat(causes).singleElement().asString().startsWith("checkout: source column \"amount\": NULL");
    }
}
