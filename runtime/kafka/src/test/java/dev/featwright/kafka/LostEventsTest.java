package dev.featwright.kafka;

import static dev.featwright.kafka.Topic.ADMIN;
import static dev.featwright.kafka.Topic.KAFKA;
import static dev.featwright.kafka.Topic.join;
import static dev.featwright.kafka.Topic.soon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.event.Event;
import dev.featwright.streams.EventSource.Subscription;
import dev.featwright.streams.Flow;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LostEventsTest {

    private final Topic topic = Topic.create(1);

    @AutoClose
    private final Totals totals = new Totals();

    @Test
    void stopsWhereRetentionRemovedUnreadEvents() {
        topic.deposit(0, 1);
        totals.take(topic.source(), Map.of("p0", 1L));
        topic.deposit(0, 10, 100, 1_000);
        topic.removeBefore(0, 3);

        assertThat(Totals.endOf(totals.start(topic.source())))
                .contains("Offsets 1 to 2 of partition 0 of the Kafka topic " + topic.name(), "allowLoss(true)");
        assertThat(totals.byAccount()).isEqualTo(Map.of("p0", 1L));

        totals.take(topic.source().allowLoss(true), Map.of("p0", 1_001L));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void stopsWhereRetentionRemovedEventsOfAPartitionThatHadGivenNone(boolean addedLater) {
        Topic wider = Topic.create(addedLater ? 1 : 2);
        wider.deposit(0, 1);
        totals.take(wider.source(), Map.of("p0", 1L));
        if (addedLater) {
            join(ADMIN.createPartitions(Map.of(wider.name(), NewPartitions.increaseTo(2)))
                    .all());
        }
        wider.deposit(1, 10, 100, 1_000);
        wider.removeBefore(1, 2);

        assertThat(Totals.endOf(totals.start(wider.source()))).contains("Offsets 0 to 1 of partition 1");

        totals.take(wider.source().allowLoss(true), Map.of("p0", 1L, "p1", 1_000L));
    }

    @Test
    void whatWasRemovedBeforeTheFirstStartIsNoLoss() {
        Topic wider = Topic.create(2);
        wider.deposit(0, 1);
        wider.deposit(1, 10, 100);
        wider.removeBefore(1, 2);
        totals.take(wider.source(), Map.of("p0", 1L));
        wider.deposit(1, 1_000);

        totals.take(wider.source(), Map.of("p0", 1L, "p1", 1_000L));
    }

    @Test
    void stopsWhenRetentionOvertakesASlowFlow() {
        topic.deposit(0, 1, 2, 3, 4, 5, 6, 7, 8);
        KafkaTopic slow = KAFKA.property("max.partition.fetch.bytes", "1").topic(topic.name());

        Flow flow = totals.ingestion()
                .batchSize(1)
                .listener(report -> topic.removeBefore(0, 7))
                .start(slow);

        assertThat(Totals.endOf(flow)).contains(" to 6 of partition 0", "were removed");
    }

    @Test
    void eventsThatWereTakenMayBeRemoved() {
        topic.deposit(0, 1, 2);
        totals.take(topic.source(), Map.of("p0", 3L));
        topic.removeBefore(0, 2);
        topic.deposit(0, 10);

        totals.take(topic.source().group(topic.name()), Map.of("p0", 13L));
    }

    @Test
    void aRemovedTransactionMarkerIsNoLoss() {
        KafkaTopic source = topic.source().group(topic.name());
        try (Producer<String, String> producer = Topic.producer(Map.of("transactional.id", topic.name()));
                Flow flow = totals.start(source)) {
            producer.initTransactions();
            producer.beginTransaction();
            var unused = producer.send(new ProducerRecord<>(topic.name(), Deposit.json("p0", 1)));
            producer.commitTransaction();
            totals.await(flow, Map.of("p0", 1L));
            soon().until(() -> Topic.offsetsOf(topic.name()).containsValue(2L));
        }
        topic.removeBefore(0, 2);
        topic.deposit(0, 10);

        totals.take(source, Map.of("p0", 11L));
    }

    @Test
    void stopsAtATopicThatWasCreatedAgain() {
        topic.deposit(0, 1);
        totals.take(topic.source(), Map.of("p0", 1L));
        recreate();

        assertThat(Totals.endOf(totals.start(topic.source().allowLoss(true))))
                .contains(topic.name(), "deleted and created again", "named(...)");

        totals.take(topic.source().named("second"), Map.of("p0", 111L));
    }

    @Test
    void givesNothingOfATopicThatTookThePlaceOfItsOwn() throws InterruptedException {
        topic.deposit(0, 1);
        try (Subscription subscription = topic.source().subscribe("reader", new PositionsInMemory())) {
            assertThat(next(subscription)).hasSize(1);
            recreate();
            // It checks the topic once a second.
            Thread.sleep(1_000);

            assertThatThrownBy(() -> next(subscription))
                    .isInstanceOf(TransferException.class)
                    .hasMessageContaining("deleted and created again");
        }
    }

    @Test
    void stopsWhereThePartitionEndsBeforeItsPosition() {
        topic.deposit(0, 1);
        PositionsInMemory positions = new PositionsInMemory();
        try (Subscription subscription = topic.source().subscribe("reader", positions)) {
            positions.advance(
                    Map.of(next(subscription).get(0).position().orElseThrow().partition(), BigInteger.ONE));
            subscription.rewind(new IllegalStateException());

            assertThatThrownBy(() -> next(subscription))
                    .isInstanceOf(TransferException.class)
                    .hasMessageContaining("was cut off");
        }
    }

    @Test
    void stopsWhenTheTopicIsDeleted() {
        Flow flow = totals.start(topic.source());
        topic.delete();

        assertThat(Totals.endOf(flow)).contains("has no topic " + topic.name());
        assertThat(join(ADMIN.listTopics().names())).doesNotContain(topic.name());
    }

    @Test
    void refusesAMissingTopicAndDoesNotCreateIt() {
        assertThatThrownBy(() -> totals.start(KAFKA.topic("misspelt")))
                .isInstanceOf(TransferException.class)
                .hasMessageContaining("has no topic misspelt");
        assertThat(join(ADMIN.listTopics().names())).doesNotContain("misspelt");
    }

    /** The new one is longer, so that the old offset is in its range. */
    private void recreate() {
        topic.delete();
        topic.create(Map.of());
        try (Producer<String, String> producer = Topic.producer(Map.of())) {
            for (long amount : new long[] {10, 100}) {
                var unused = producer.send(new ProducerRecord<>(topic.name(), Deposit.json("p0", amount)));
            }
        }
    }

    private static List<Event> next(Subscription subscription) {
        return soon().until(() -> subscription.poll(10, Duration.ofMillis(100)), events -> !events.isEmpty());
    }
}
