package dev.featwright.kafka;

import dev.featwright.runtime.event.BatchReport;
import dev.featwright.runtime.event.Event;
import dev.featwright.streams.EventSource;
import dev.featwright.streams.StoredPositions;
import dev.featwright.streams.internal.Alarm;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.LogTruncationException;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;

/** One member of the consumer group. */
final class TopicSubscription implements EventSource.Subscription {

    private static final Duration CHECK_ROUND = Duration.ofSeconds(1);
    private static final Duration MOMENT = Duration.ofMillis(20);
    private static final Duration LEAVING = Duration.ofSeconds(3);
    private static final byte[] TOMBSTONE = {};

    private record Fetched(TopicPartition partition, List<ConsumerRecord<byte[], byte[]>> records) {}

    private record Given(TopicPartition partition, int events, LastEvent last) {}

    private final KafkaTopic source;
    private final TopicAdmin admin;
    private final Consumer<byte[], byte[]> consumer;
    private final StoredOffsets stored;
    private final GroupOffsets group;
    private final Assignment assignment;
    private final Deque<Fetched> fetched = new ArrayDeque<>();
    private final Deque<Given> uncommitted = new ArrayDeque<>();
    private final Alarm nextCheck = new Alarm(CHECK_ROUND);

    private TopicSubscription(KafkaTopic source, String groupName, TopicAdmin admin, StoredOffsets stored) {
        this.source = source;
        this.admin = admin;
        this.stored = stored;
        this.consumer = source.clients.member(groupName);
        this.group = new GroupOffsets(consumer, groupName, stored);
        this.assignment = new Assignment(source, consumer, admin, stored, group);
        consumer.subscribe(List.of(source.topic), assignment);
    }

    static TopicSubscription open(KafkaTopic source, String group, StoredPositions positions) {
        TopicAdmin admin = new TopicAdmin(source.clients, source.topic);
        try {
            StoredOffsets stored =
                    new StoredOffsets(source.topic, admin.layout().id(), positions);
            return new TopicSubscription(source, group, admin, stored);
        } catch (RuntimeException e) {
            admin.close();
            throw e instanceof KafkaException failure ? explain(source, failure) : e;
        }
    }

    @Override
    public List<Event> poll(int most, Duration wait) {
        try {
            if (fetched.isEmpty()) {
                assignment.place();
                fetch(fitted(wait));
            }
            if (nextCheck.hasRung()) {
                check();
                nextCheck.setIn(CHECK_ROUND);
            }
            return take(most);
        } catch (KafkaException e) {
            throw explain(source, e);
        }
    }

    private Duration fitted(Duration wait) {
        Set<TopicPartition> partitions = consumer.assignment();
        if (partitions.isEmpty()) {
            // Those that come during a poll are not read before the next.
            return Collections.min(List.of(wait, MOMENT));
        }
        // The next fetch leaves only when the last is used up, and a backlog should not seem to end in between.
        boolean isBehind = wait.compareTo(MOMENT) < 0
                && partitions.stream()
                        .anyMatch(partition -> consumer.currentLag(partition).orElse(0) > 0);
        return isBehind ? MOMENT : wait;
    }

    private void fetch(Duration wait) {
        try {
            ConsumerRecords<byte[], byte[]> records = consumer.poll(wait);
            records.partitions().forEach(partition -> fetched.add(new Fetched(partition, records.records(partition))));
        } catch (LogTruncationException e) {
            stored.requireSameTopic(admin.layout().id());
            throw e;
        } catch (OffsetOutOfRangeException e) {
            assignment.hold(e.partitions());
        }
    }

    /** A consumer says nothing when its cluster is down, its topic is gone or another has taken the topic's name. */
    private void check() {
        TopicAdmin.Layout layout = admin.layout();
        stored.requireSameTopic(layout.id());
        List<TopicPartition> ofOthers = new ArrayList<>(layout.partitions());
        ofOthers.removeAll(consumer.assignment());
        group.requireSameTable(ofOthers);
        if (uncommitted.isEmpty()) {
            commitOffsets();
        }
    }

    private List<Event> take(int most) {
        List<Event> events = new ArrayList<>();
        while (events.size() < most && !fetched.isEmpty()) {
            Fetched next = fetched.remove();
            String partition = stored.nameOf(next.partition());
            int size = next.records().size();
            int count = Math.min(size, most - events.size());
            for (ConsumerRecord<byte[], byte[]> record : next.records().subList(0, count)) {
                byte[] json = Objects.requireNonNullElse(record.value(), TOMBSTONE);
                events.add(Event.at(partition, BigInteger.valueOf(record.offset()), json));
            }
            ConsumerRecord<byte[], byte[]> newest = next.records().get(count - 1);
            LastEvent last = new LastEvent(newest.offset(), newest.leaderEpoch());
            assignment.gave(next.partition(), last);
            uncommitted.add(new Given(next.partition(), count, last));
            if (count < size) {
                fetched.addFirst(new Fetched(next.partition(), next.records().subList(count, size)));
            }
        }
        return events;
    }

    @Override
    public void committed(BatchReport report) {
        Map<TopicPartition, LastEvent> lastEvents = new HashMap<>();
        for (int left = report.events(); left > 0; ) {
            Given given = uncommitted.remove();
            lastEvents.put(given.partition(), given.last());
            left -= given.events();
        }
        lastEvents.keySet().retainAll(consumer.assignment());
        try {
            if (uncommitted.isEmpty()) {
                commitOffsets();
            } else {
                group.commit(
                        lastEvents,
                        partition -> Objects.requireNonNull(lastEvents.get(partition))
                                        .offset()
                                + 1);
            }
        } catch (KafkaException e) {
            throw explain(source, e);
        }
    }

    /** With nothing uncommitted, the offsets may pass the markers of transactions. */
    private void commitOffsets() {
        group.commit(
                assignment.lastEvents(),
                partition -> fetched.stream()
                        .filter(waiting -> waiting.partition().equals(partition))
                        .map(waiting -> waiting.records().get(0).offset())
                        .findFirst()
                        .orElseGet(() -> consumer.position(partition, Clients.PATIENCE)));
    }

    @Override
    public void rewind(RuntimeException cause) {
        fetched.clear();
        assignment.onPartitionsAssigned(consumer.assignment());
        uncommitted.clear();
    }

    private static RuntimeException explain(KafkaTopic source, KafkaException failure) {
        return Failures.of(source.clients.servers(), source.topic, failure);
    }

    @Override
    public void close() {
        try (admin) {
            consumer.close(CloseOptions.timeout(LEAVING));
        } catch (InterruptException timeIsUp) {
            // It is closed all the same, and the thread stays interrupted.
        }
    }
}
