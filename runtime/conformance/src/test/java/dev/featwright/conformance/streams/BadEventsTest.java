package dev.featwright.conformance.streams;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.EventLog;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.QuarantinedRow;
import dev.featwright.runtime.event.BadEvent;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.runtime.event.Event;
import dev.featwright.streams.ErrorStream;
import dev.featwright.streams.Ingestion;
import dev.featwright.streams.Outage;
import dev.featwright.testservers.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;

class BadEventsTest {

    private final EventLog log = new EventLog();

    @OnEveryDatabase
    void eachIsKeptWholeWithItsCauseAndTheRestGoOn(Db db) {
        Pipeline<?, ?, ?> items = ItemFeatureSet.on(db.jdbi());
        log.add(
                "{'id': 1, 'label': 'item 1', 'price': 1}",
                "{'id': 7",
                "{'id': 8, 'price': 'dear'}",
                "{'id': 9, 'price': -1}");
        log.add("{'price': 1}", "\0[]", "{'id': 2, 'label': 'item 2', 'price': 2}");

        BatchReport report = log.takeAll(Ingestion.into(items), db).get(0);

        assertThat(Items.stored(db)).isEqualTo(Items.upTo(2));
        assertThat(report.rejected()).extracting(BatchReport.Rejected::index).containsExactly(1, 2, 3, 4, 5);
        assertThat(report.inserted()).isEqualTo(2);
        assertThat(items.status().quarantinedRows()).isEqualTo(5);
        try (Stream<QuarantinedRow> rows = items.quarantine()) {
            List<QuarantinedRow> bad = rows.toList();
            assertThat(bad.get(0).cause()).contains("the log, p at 1", "ends inside a value");
            assertThat(bad.get(1).cause()).contains("price", "'dear'");
            assertThat(bad.get(2).cause()).contains("doubled", "a negative price");
            assertThat(bad.get(2).key()).contains("9");
            assertThat(bad.get(3).cause()).contains("id", "NULL");
            assertThat(bad.get(4).row()).isEqualTo("\0[]");
        }
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void aMissingKeyIsNotBlamedOnAQuery(Db db) {
        log.add("{'id': 1, 'cost': 1}");

        BatchReport report =
                log.takeAll(Ingestion.into(ItemFeatureSet.on(db.jdbi())), db).get(0);

        assertThat(report.rejected().get(0).cause())
                .contains("\"price\"", "Give it a value in the source")
                .doesNotContain("query");
    }

    @OnEveryDatabase
    void runsLeaveThemAndADrainTakesThem(Db db) {
        Pipeline<?, ?, ?> items = Items.create(db, 1);
        Ingestion ingestion = Ingestion.into(items);
        log.add("one", "two").takeAll(ingestion, db);
        items.run();
        List<String> taken = new ArrayList<>();

        assertThatThrownBy(() -> ingestion.drain(event -> {
                    throw new IllegalStateException("no room");
                }))
                .hasMessageContainingAll("stay in the quarantine", "no room");
        assertThat(ingestion.drain(event -> taken.add(new String(event.json(), UTF_8))))
                .isEqualTo(2);

        assertThat(taken).containsExactly("one", "two");
        assertThat(items.status().quarantinedRows()).isZero();
    }

    @OnEveryDatabase
    void oneThatTheDatabaseRefusesIsFoundAmongTheOthers(Db db) {
        db.execute(
                "CREATE TABLE item_features (id BIGINT PRIMARY KEY, doubled DOUBLE PRECISION CHECK (doubled <> 10), tag "
                        + db.pick("TEXT", "TEXT", "LONGTEXT") + ")");
        IntStream.rangeClosed(1, 9).forEach(id -> log.add("{'id': " + id + ", 'price': " + id + "}"));

        BatchReport report =
                log.takeAll(Ingestion.into(ItemFeatureSet.on(db.jdbi())), db).get(0);

        assertThat(report.rejected()).singleElement().satisfies(bad -> {
            assertThat(bad.index()).isEqualTo(4);
            assertThat(bad.cause()).contains("the database refused");
        });
        assertThat(db.count("item_features")).isEqualTo(8);
    }

    @OnEveryDatabase
    void oneThatOverflowsATotalIsBad(Db db) {
        log.add(Payment.json(1, "a", Long.MAX_VALUE - 1), Payment.json(2, "a", 5), Payment.json(3, "a", 1));

        BatchReport report =
                log.takeAll(Ingestion.into(PaymentFeatureSet.on(db.jdbi())), db).get(0);

        assertThat(report.rejected()).extracting(BatchReport.Rejected::index).containsExactly(1);
        assertThat(Payment.totals(db)).containsExactly("a|" + Long.MAX_VALUE);
    }

    @OnEveryDatabase
    void hugeOnesAreCutAtTheLimit(Db db) {
        String huge = "\\".repeat(Event.MAX_BYTES + 1);
        Ingestion items = Ingestion.into(ItemFeatureSet.on(db.jdbi()));
        log.add(huge, huge, huge).takeAll(items, db);
        List<BadEvent> taken = new ArrayList<>();

        items.drain(taken::add);

        assertThat(taken).hasSize(3).allSatisfy(event -> {
            assertThat(event.cause()).contains("the limit of 4,000,000 bytes");
            assertThat(event.json().length).isEqualTo(Event.MAX_BYTES);
        });
    }

    @OnEveryDatabase
    void aCauseThatQuotesTheEventIsCutAndTheEventIsNot(Db db) {
        String event = "{'id': 1, 'price': 1, 'label': '" + "x".repeat(100_000) + "'}";
        Ingestion items =
                Ingestion.into(ItemFeatureSet.on(db.jdbi()).filter(item -> Integer.parseInt(item.label()) > 0));
        log.add(event).takeAll(items, db);
        List<BadEvent> taken = new ArrayList<>();

        items.drain(taken::add);

        assertThat(taken).singleElement().satisfies(bad -> {
            assertThat(bad.cause())
                    .contains("NumberFormatException")
                    .endsWith("x...")
                    .hasSize(2_003);
            assertThat(bad.json()).isEqualTo(EventLog.json(event));
        });
    }

    @OnEveryDatabase
    void theyWaitInTheQuarantineWhileTheErrorStreamIsDown(Db db) {
        Pipeline<?, ?, ?> items = ItemFeatureSet.on(db.jdbi());
        AtomicBoolean down = new AtomicBoolean(true);
        List<BadEvent> tried = new CopyOnWriteArrayList<>();
        ErrorStream errors = () -> new ErrorStream.Sender() {
            @Override
            public void send(List<BadEvent> events) {
                tried.addAll(events);
                if (down.get()) {
                    throw new Outage("It is down.", new IllegalStateException());
                }
            }

            @Override
            public void close() {}
        };
        Ingestion ingestion = Ingestion.into(items).errorsTo(errors);

        log.add("bad", "{'id': 1, 'price': 1}").takeAll(ingestion.batchSize(1), db);
        assertThat(db.count("item_features")).isEqualTo(1);
        assertThat(items.status().quarantinedRows()).isEqualTo(1);

        down.set(false);
        log.add("{'id': 2, 'price': 1}").takeAll(ingestion, db);
        assertThat(items.status().quarantinedRows()).isZero();
        assertThat(tried)
                .hasSizeGreaterThan(1)
                .extracting(BadEvent::id)
                .containsOnly(tried.get(0).id());
    }
}
