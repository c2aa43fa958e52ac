package dev.featwright.kafka;

import static dev.featwright.kafka.ConsumerProcess.Moment.ANY;
import static dev.featwright.kafka.Topic.soon;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LargeEventsTest {

    private static final long EVENTS = 240;

    /** Without compression a fetch brings an event from each partition, and with it a great many from one. */
    @ParameterizedTest
    @CsvSource({"none, 60", "lz4, 1"})
    void aBacklogOfLargeEventsPassesThroughAHeapOfHalfItsSize(String compression, int partitions, @TempDir Path folder)
            throws IOException {
        Topic topic = Topic.create(partitions);
        Topic errors = Topic.create(1);
        String event = Deposit.json("a", "1, \"note\": \"" + "n".repeat(950_000) + "\"");
        try (Producer<String, String> producer = Topic.producer(Map.of("compression.type", compression))) {
            for (int sent = 0; sent < EVENTS; sent++) {
                var unused = producer.send(new ProducerRecord<>(topic.name(), sent % partitions, null, event));
            }
        }

        try (Totals totals = new Totals();
                ConsumerProcess consumer = new ConsumerProcess(totals.url(), topic, errors, "only", ANY, folder)) {
            soon().until(() ->
                    consumer.times(ANY) == 0 && Topic.offsetsOf(topic.name()).equals(topic.ends()));

            assertThat(totals.byAccount()).isEqualTo(Map.of("a", EVENTS));
        }
    }
}
