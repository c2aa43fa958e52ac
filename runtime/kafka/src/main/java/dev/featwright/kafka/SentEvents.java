package dev.featwright.kafka;

import dev.featwright.runtime.event.BadEvent;
import dev.featwright.streams.internal.Alarm;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;

/**
 * Follows an error topic to learn which of a table's bad events it holds. They are sent oldest first, so each record is
 * read once, and only the ids of the newest are kept.
 */
final class SentEvents implements AutoCloseable {

    /** For a topic that stamps its records by the broker's clock. */
    private static final Duration CLOCK_ERROR = Duration.ofMinutes(5);

    private static final Duration POLL = Duration.ofMillis(50);

    private final TopicAdmin admin;
    private final Consumer<byte[], byte[]> reader;
    private final String table;
    private final Map<String, Instant> rejectionTimes = new HashMap<>();
    private Optional<TopicAdmin.Layout> layout = Optional.empty();
    private Instant oldest = Instant.MAX;

    SentEvents(Clients clients, TopicAdmin admin, String table) {
        this.admin = admin;
        this.reader = clients.reader();
        this.table = table;
    }

    List<BadEvent> missingOf(List<BadEvent> events) {
        Instant from = events.stream()
                .map(BadEvent::rejectedAt)
                .min(Comparator.naturalOrder())
                .orElseThrow();
        TopicAdmin.Layout now = admin.layout();
        if (from.isBefore(oldest) || !layout.equals(Optional.of(now))) {
            rejectionTimes.clear();
            reader.assign(now.partitions());
            admin.offsetsAt(now.partitions(), from.minus(CLOCK_ERROR)).forEach(reader::seek);
        }
        layout = Optional.of(now);
        oldest = from;
        rejectionTimes.values().removeIf(time -> time.isBefore(from));
        readTo(admin.ends(now.partitions()));
        return events.stream()
                .filter(event -> !rejectionTimes.containsKey(event.id()))
                .toList();
    }

    private void readTo(Map<TopicPartition, Long> ends) {
        Alarm silence = new Alarm(Clients.PATIENCE);
        while (ends.entrySet().stream()
                .anyMatch(end -> reader.position(end.getKey(), Clients.PATIENCE) < end.getValue())) {
            ConsumerRecords<byte[], byte[]> records = reader.poll(POLL);
            for (ConsumerRecord<byte[], byte[]> record : records) {
                ErrorRecords.rejectedAt(record, table)
                        .filter(time -> !time.isBefore(oldest))
                        .ifPresent(time -> rejectionTimes.put(ErrorRecords.id(record), time));
                if (record.offset() < ends.getOrDefault(partitionOf(record), 0L)) {
                    silence.setIn(Clients.PATIENCE);
                }
            }
            if (silence.hasRung()) {
                throw new TimeoutException("its end cannot be read, as when a transaction is left open in it");
            }
        }
    }

    private static TopicPartition partitionOf(ConsumerRecord<byte[], byte[]> record) {
        return new TopicPartition(record.topic(), record.partition());
    }

    @Override
    public void close() {
        reader.close(CloseOptions.timeout(Duration.ZERO));
    }
}
