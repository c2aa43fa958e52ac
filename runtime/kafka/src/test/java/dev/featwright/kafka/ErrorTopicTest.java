package dev.featwright.kafka;

import static dev.featwright.kafka.Topic.KAFKA;
import static dev.featwright.kafka.Topic.header;
import static dev.featwright.kafka.Topic.soon;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.runtime.event.BadEvent;
import dev.featwright.streams.ErrorStream.Sender;
import dev.featwright.streams.Flow;
import dev.featwright.streams.Outage;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ErrorTopicTest {

    private final Instant start = Instant.now();

    @Test
    void takesABadEventWholeWithItsCauseAndPlace() {
        Topic topic = Topic.create(1);
        Topic errors = Topic.create(1);
        String bad = Deposit.json("p0", "\"many\"");
        topic.deposit(0, 1);
        Topic.send(new ProducerRecord<>(topic.name(), bad)).join();

        try (Totals totals = new Totals();
                Flow flow = totals.ingestion()
                        .errorsTo(KAFKA.errorTopic(errors.name()))
                        .start(topic.source())) {
            totals.await(flow, Map.of("p0", 1L));
            ConsumerRecord<String, String> record =
                    soon().until(errors::records, all -> !all.isEmpty()).get(0);

            assertThat(record.value()).isEqualTo(bad);
            assertThat(header(record, "featwright.table")).isEqualTo("deposit_features");
            assertThat(header(record, "featwright.cause")).contains("amount", "many");
            assertThat(header(record, "featwright.place"))
                    .matches("kafka:" + topic.name() + ", partition 0 of \\S+ at 1");
            assertThat(Instant.parse(header(record, "featwright.rejected-at"))).isBetween(start, Instant.now());
            soon().until(() -> totals.pipeline.status().quarantinedRows() == 0);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"CreateTime", "LogAppendTime"})
    void holdsEachEventOnceWhoeverSendsWhichAgain(String stamps) {
        Topic errors = Topic.unborn(3).create(Map.of("message.timestamp.type", stamps));
        Topic.send(new ProducerRecord<>(errors.name(), "of another program")).join();
        Random random = new Random(1);
        List<BadEvent> events = IntStream.range(0, 60).mapToObj(this::bad).toList();

        try (Sender first = open(errors);
                Sender second = open(errors)) {
            for (int reached = 6; reached <= events.size(); reached += 6) {
                int from = random.nextBoolean() ? reached - 6 : random.nextInt(reached - 5);
                send(random.nextInt(3) == 0 ? first : second, events.subList(from, reached));
            }
            send(first, events);
        }

        assertThat(errors.records())
                .filteredOn(record -> record.key() != null)
                .extracting(ConsumerRecord::key)
                .containsExactlyInAnyOrderElementsOf(
                        events.stream().map(BadEvent::id).toList());
    }

    @Test
    void whatADeadSenderHadBegunDoesNotCount() {
        Topic errors = Topic.create(1);
        String id = "featwright.deposits." + errors.name();
        try (Producer<String, String> dead = Topic.producer(Map.of("transactional.id", id));
                Sender sender = open(errors)) {
            dead.initTransactions();
            dead.beginTransaction();
            ProducerRecord<byte[], byte[]> begun =
                    ErrorRecords.of(errors.name(), bad(1), 100).get(0);
            var unused = dead.send(new ProducerRecord<>(errors.name(), 0, bad(1).id(), "begun", begun.headers()));
            dead.flush();

            send(sender, List.of(bad(1)));
        }
        assertThat(errors.values()).containsExactly("event 1");
    }

    @Test
    void anEventThatIsTooLargeGoesInPartsAndHoldsUpNoOther() {
        Topic errors = Topic.create(1);
        byte[] noise = new byte[1_500_000];
        new Random(1).nextBytes(noise);
        String large = HexFormat.of().formatHex(noise);
        String packable = "a".repeat(large.length());
        List<BadEvent> events = List.of(bad(1), bad(2, "here", large), bad(3, "here", packable), bad(4));
        try (Sender sender = open(errors)) {
            send(sender, events);
            send(sender, events);
        }

        List<ConsumerRecord<String, String>> records = errors.records();
        assertThat(records).extracting(ConsumerRecord::key).containsExactly("id-1", "id-4", "id-2", "id-2", "id-3");
        assertThat(records.subList(2, 4))
                .map(part -> header(part, "featwright.part"))
                .containsExactly("1/2", "2/2");
        assertThat((records.get(2).value() + records.get(3).value()).equals(large))
                .as("whole")
                .isTrue();
        assertThat(records.get(4).value().length()).isEqualTo(packable.length());
        assertThat(records.get(4).headers().lastHeader("featwright.part")).isNull();
    }

    @Test
    void eventsWaitForAMissingTopic() {
        Topic errors = Topic.unborn(1);
        try (Sender sender = open(errors)) {
            soon().untilAsserted(() -> assertThatThrownBy(() -> sender.send(List.of(bad(1))))
                    .isInstanceOf(Outage.class)
                    .hasMessageContaining("has no topic " + errors.name()));
            errors.create(Map.of());
            send(sender, List.of(bad(1)));
        }
        assertThat(errors.values()).containsExactly("event 1");
    }

    @Test
    void refusesTheTopicThatTheEventsCameFrom() {
        Topic errors = Topic.create(1);
        BadEvent own = bad(1, errors.source().name() + ", partition 0 of x at 1", "event");
        try (Sender sender = open(errors)) {
            assertThatThrownBy(() -> sender.send(List.of(own))).hasMessageContaining("Choose another error topic");
        }
        assertThat(errors.values()).isEmpty();
    }

    private static Sender open(Topic errors) {
        return KAFKA.errorTopic(errors.name()).open();
    }

    /** As a flow does, since a busy machine may make the broker seem down. */
    private static void send(Sender sender, List<BadEvent> events) {
        soon().ignoreException(Outage.class).untilAsserted(() -> sender.send(events));
    }

    private BadEvent bad(int number) {
        return bad(number, "here", "event " + number);
    }

    /** Ten are rejected together, by a clock that is a minute ahead. */
    private BadEvent bad(int number, String place, String text) {
        return new BadEvent(
                "id-" + number, "deposits", place, "cause", start.plusSeconds(60 + number / 10), text.getBytes(UTF_8));
    }
}
