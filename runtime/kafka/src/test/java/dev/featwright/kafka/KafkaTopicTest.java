package dev.featwright.kafka;

import static dev.featwright.kafka.Topic.ADMIN;
import static dev.featwright.kafka.Topic.BROKER;
import static dev.featwright.kafka.Topic.KAFKA;
import static dev.featwright.kafka.Topic.join;
import static dev.featwright.kafka.Topic.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.QuarantinedRow;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.streams.EventSource.Subscription;
import dev.featwright.streams.Flow;
import dev.featwright.streams.Outage;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.GroupListing;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KafkaTopicTest {

    private final Topic topic = Topic.create(2);

    @AutoClose
    private final Totals totals = new Totals();

    @Test
    void goesOnFromTheDatabaseWhateverTheGroupHolds() {
        KafkaTopic source = topic.source().group(topic.name());
        topic.deposit(0, 1, 2);
        topic.deposit(1, 10);
        totals.take(source, Map.of("p0", 3L, "p1", 10L));
        assertThat(Topic.offsetsOf(topic.name())).isEqualTo(topic.ends());

        topic.deposit(0, 4);
        topic.deposit(1, 20);
        join(ADMIN.alterConsumerGroupOffsets(
                        topic.name(),
                        Map.of(
                                new TopicPartition(topic.name(), 0), new OffsetAndMetadata(0),
                                new TopicPartition(topic.name(), 1), new OffsetAndMetadata(2)))
                .all());
        List<BatchReport> reports = new CopyOnWriteArrayList<>();
        try (Flow flow = totals.ingestion().listener(reports::add).start(source)) {
            totals.await(flow, Map.of("p0", 7L, "p1", 30L));
        }
        assertThat(reports.stream().mapToInt(BatchReport::events).sum()).isEqualTo(2);
    }

    @Test
    void theGroupsOffsetsLeaveOutWhatWasReadAhead() {
        topic.deposit(0, 1, 2);
        try (Subscription subscription =
                topic.source().group(topic.name()).subscribe("reader", new PositionsInMemory())) {
            for (int poll = 0; poll < 2; poll++) {
                soon().until(() -> subscription.poll(1, Duration.ofMillis(100)).size() == 1);
            }
            subscription.committed(new BatchReport(1, 0, List.of(), 1, 0, Duration.ZERO));
        }
        assertThat(Topic.offsetsOf(topic.name())).containsEntry(new TopicPartition(topic.name(), 0), 1L);
    }

    @Test
    void anotherAddressOfTheClusterIsTheSameSource() {
        topic.deposit(0, 1);
        totals.take(topic.source(), Map.of("p0", 1L));
        topic.deposit(0, 10);

        totals.take(Kafka.at(BROKER.address() + "," + BROKER.address()).topic(topic.name()), Map.of("p0", 11L));
    }

    @Test
    void aBatchIsNoLargerThanAsked() {
        topic.deposit(0, 1, 2, 3, 4, 5, 6, 7);
        List<BatchReport> reports = new CopyOnWriteArrayList<>();
        try (Flow flow = totals.ingestion().batchSize(3).listener(reports::add).start(topic.source())) {
            totals.await(flow, Map.of("p0", 28L));
        }
        assertThat(reports).allMatch(report -> report.events() <= 3 && report.skipped() == 0);
        assertThat(totals.pipeline.dao().find("p0").orElseThrow().lastAmount()).isEqualTo(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "consumer"})
    void flowsIntoOneTableShareThePartitions(String protocol) {
        Kafka kafka = protocol.equals("classic") ? KAFKA : Kafka.at(BROKER.address());
        KafkaTopic source = kafka.property("group.protocol", protocol).topic(topic.name());
        topic.deposit(0, 1);
        topic.deposit(1, 1);
        try (Flow first = totals.start(source)) {
            totals.await(first, Map.of("p0", 1L, "p1", 1L));
            try (Flow second = totals.start(source)) {
                soon().until(() -> Topic.membersWithPartitions(defaultGroups().get(0)) == 2);
                topic.deposit(0, 10);
                topic.deposit(1, 10);
                totals.await(second, Map.of("p0", 11L, "p1", 11L));
            }
            topic.deposit(0, 100);
            topic.deposit(1, 100);
            totals.await(first, Map.of("p0", 111L, "p1", 111L));
        }
        assertThat(defaultGroups()).singleElement().asString().startsWith("featwright.deposit_features.");
    }

    @Test
    void tablesOfOneNameInTwoDatabasesEachGetEveryEvent() {
        try (Totals others = new Totals();
                Flow first = totals.start(topic.source());
                Flow second = others.start(topic.source())) {
            topic.deposit(0, 1);
            topic.deposit(1, 2);
            totals.await(first, Map.of("p0", 1L, "p1", 2L));
            others.await(second, Map.of("p0", 1L, "p1", 2L));
        }
        assertThat(defaultGroups()).hasSize(2);
    }

    @Test
    void aGroupThatTwoTablesShareIsNoticed() {
        KafkaTopic source = topic.source().group(topic.name());
        try (Totals others = new Totals()) {
            List<Flow> flows = List.of(totals.start(source), others.start(source));
            soon().until(() -> {
                topic.deposit(0, 1);
                topic.deposit(1, 1);
                return !flows.stream().allMatch(Flow::isRunning);
            });
            Flow ended = flows.get(0).isRunning() ? flows.get(1) : flows.get(0);
            assertThat(Totals.endOf(ended))
                    .contains("Another member of the consumer group " + topic.name(), "a group of its own");
            try {
                flows.forEach(Flow::close);
            } catch (RuntimeException both) {
                assertThat(both).hasMessageContaining("Another member");
            }
        }
    }

    @Test
    void anEmptiedTableIsFilledAgain() {
        topic.deposit(0, 1, 2);
        try (Flow flow = totals.start(topic.source())) {
            totals.await(flow, Map.of("p0", 3L));
            totals.pipeline.dao().delete("p0");
            topic.deposit(0, 4);
            totals.await(flow, Map.of("p0", 7L));
        }
    }

    @Test
    void readsANewPartitionFromItsStart() {
        topic.deposit(0, 1);
        KafkaTopic source = KAFKA.property("metadata.max.age.ms", "200").topic(topic.name());
        try (Flow flow = totals.start(source)) {
            totals.await(flow, Map.of("p0", 1L));
            join(ADMIN.createPartitions(Map.of(topic.name(), NewPartitions.increaseTo(3)))
                    .all());
            topic.deposit(2, 5, 6);
            totals.await(flow, Map.of("p0", 1L, "p2", 11L));
        }
    }

    @Test
    void leavesOutAbortedTransactions() {
        try (Producer<String, String> producer = Topic.producer(Map.of("transactional.id", topic.name()))) {
            producer.initTransactions();
            for (long amount : new long[] {100, 1}) {
                producer.beginTransaction();
                var unused = producer.send(new ProducerRecord<>(topic.name(), 0, null, Deposit.json("p0", amount)));
                producer.flush();
                if (amount == 100) {
                    producer.abortTransaction();
                } else {
                    producer.commitTransaction();
                }
            }
        }
        totals.take(topic.source(), Map.of("p0", 1L));
    }

    @Test
    void aTombstoneIsABadEvent() {
        Topic.send(new ProducerRecord<>(topic.name(), 0, "p0", null)).join();
        topic.deposit(0, 1);

        totals.take(topic.source(), Map.of("p0", 1L));

        try (Stream<QuarantinedRow> bad = totals.pipeline.quarantine()) {
            assertThat(bad).singleElement().extracting(QuarantinedRow::row).isEqualTo("");
        }
    }

    @Test
    void startsAtATimeOnlyOnce() {
        Instant start = Instant.now().minusSeconds(60);
        depositAt(0, start.minusMillis(1), 100);
        depositAt(0, start, 1);
        depositAt(1, start.minusMillis(1), 100);
        totals.take(topic.source().startAt(start), Map.of("p0", 1L));

        depositAt(0, start.minusMillis(1), 2);
        depositAt(1, start, 5);
        totals.take(topic.source().startAt(Instant.now()), Map.of("p0", 3L, "p1", 5L));
    }

    @Test
    void waitsForABrokerThatIsDownAndNoticesWhatItHasLost() throws IOException {
        Topic cut = Topic.create(1);
        cut.deposit(0, 1, 2);
        topic.deposit(0, 1);
        try (Totals others = new Totals();
                Flow flow = totals.start(topic.source())) {
            others.take(cut.source(), Map.of("p0", 3L));
            totals.await(flow, Map.of("p0", 1L));
            BROKER.kill();
            try {
                cut.loseLastBatch();
                assertThat(soon().until(flow::trouble, trouble -> trouble.isPresent()))
                        .containsInstanceOf(Outage.class)
                        .hasValueSatisfying(outage -> assertThat(outage).hasMessageContaining(BROKER.address()));
            } finally {
                BROKER.resume();
            }
            topic.deposit(0, 10);
            totals.await(flow, Map.of("p0", 11L));
            soon().until(() -> flow.trouble().isEmpty());

            // It grows past the table's position again before a flow looks.
            cut.deposit(0, 10, 100);
            assertThat(cut.ends()).containsValue(3L);
            assertThat(Totals.endOf(others.start(cut.source()))).contains("was cut off");
        }
    }

    private void depositAt(int partition, Instant time, long amount) {
        String json = Deposit.json("p" + partition, amount);
        Topic.send(new ProducerRecord<>(topic.name(), partition, time.toEpochMilli(), null, json))
                .join();
    }

    private List<String> defaultGroups() {
        return join(ADMIN.listGroups().all()).stream()
                .map(GroupListing::groupId)
                .filter(group -> group.endsWith("." + topic.name()))
                .toList();
    }
}
