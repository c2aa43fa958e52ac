package dev.featwright.kafka;

import dev.featwright.runtime.event.BadEvent;
import dev.featwright.runtime.internal.Causes;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.RecordTooLargeException;

/**
 * Adds a table's bad events to a topic. Writers for one table share a transactional id, so the start of one ends what
 * any other had begun. If its own transaction commits, no other has written since it looked at what the topic holds.
 */
final class ErrorWriter implements AutoCloseable {

    private static final int LARGE_BYTES = 100_000;
    private static final int SMALLEST_PART = 1_000;

    private final String topic;
    private final Producer<byte[], byte[]> producer;
    private final SentEvents sent;

    ErrorWriter(Clients clients, TopicAdmin admin, String topic, String table) {
        this.topic = topic;
        this.producer = clients.producer("featwright." + table + "." + topic);
        try {
            producer.initTransactions();
            this.sent = new SentEvents(clients, admin, table);
        } catch (RuntimeException e) {
            producer.close(Duration.ZERO);
            throw e;
        }
    }

    /** A large event goes alone, so that if the topic refuses it, the others are not split with it. */
    void addMissing(List<BadEvent> events) {
        List<BadEvent> missing = sent.missingOf(events);
        commit(missing.stream().filter(event -> !isLarge(event)).toList());
        missing.stream().filter(ErrorWriter::isLarge).forEach(event -> commit(List.of(event)));
    }

    private static boolean isLarge(BadEvent event) {
        return event.json().length > LARGE_BYTES;
    }

    /** Only the topic knows what it takes after compression, so what it refuses is halved until it fits. */
    private void commit(List<BadEvent> events) {
        int mostBytes =
                events.stream().mapToInt(event -> event.json().length).max().orElse(0);
        while (true) {
            try {
                commit(events, mostBytes);
                return;
            } catch (KafkaException e) {
                mostBytes = (mostBytes + 1) / 2;
                if (Causes.first(RecordTooLargeException.class, e).isEmpty() || mostBytes < SMALLEST_PART) {
                    throw e;
                }
                producer.abortTransaction();
            }
        }
    }

    private void commit(List<BadEvent> events, int mostBytes) {
        producer.beginTransaction();
        for (BadEvent event : events) {
            for (ProducerRecord<byte[], byte[]> record : ErrorRecords.of(topic, event, mostBytes)) {
                // The commit fails if any of them has.
                Future<?> unused = producer.send(record);
            }
        }
        producer.commitTransaction();
    }

    @Override
    public void close() {
        try (sent) {
            producer.close(Duration.ZERO);
        }
    }
}
