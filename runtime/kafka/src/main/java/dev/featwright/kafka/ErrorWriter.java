package dev.featwright.kafka;

import dev.featwright.runtime.event.BadEvent;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.Producer;

/**
 * Adds a table's bad events to a topic. Writers for one table share a transactional id, so the start of one ends what
 * any other had begun. If its own transaction commits, no other has written since it looked at what the topic holds.
 */
final class ErrorWriter implements AutoCloseable {

    private static final int LARGE_BYTES = 100_000;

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

    /** A large event goes alone, so that if the topic refuses it, the others are not aborted with it at every try. */
    void addMissing(List<BadEvent> events) {
        List<BadEvent> missing = sent.missingOf(events);
        commit(missing.stream().filter(event -> !isLarge(event)).toList());
        missing.stream().filter(ErrorWriter::isLarge).forEach(event -> commit(List.of(event)));
    }

    private static boolean isLarge(BadEvent event) {
        return event.json().length > LARGE_BYTES;
    }

    private void commit(List<BadEvent> events) {
        producer.beginTransaction();
        for (BadEvent event : events) {
            // The commit fails if any of them has.
            Future<?> unused = producer.send(ErrorRecords.of(topic, event));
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
