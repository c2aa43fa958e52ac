package dev.featwright.kafka;

import dev.featwright.runtime.TransferException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/**
 * The group's own offsets, which follow the database so that tools can show the lag. Each names the last event before
 * it, and so says that nothing but markers and aborted records lie between the two.
 */
final class GroupOffsets {

    private final Consumer<byte[], byte[]> consumer;
    private final String group;
    private final StoredOffsets stored;
    private final Map<TopicPartition, OffsetAndMetadata> sent = new HashMap<>();
    private final Map<TopicPartition, Long> claimed = new HashMap<>();
    private final Set<TopicPartition> ahead = new HashSet<>();

    GroupOffsets(Consumer<byte[], byte[]> consumer, String group, StoredOffsets stored) {
        this.consumer = consumer;
        this.group = group;
        this.stored = stored;
    }

    /** For events that the database has committed. One that fails is sent again with the next. */
    void commit(Map<TopicPartition, LastEvent> lastEvents, ToLongFunction<TopicPartition> next) {
        Map<TopicPartition, OffsetAndMetadata> offsets = new HashMap<>();
        lastEvents.forEach((partition, last) -> offsets.put(partition, last.followedBy(next.applyAsLong(partition))));
        if (!offsets.equals(sent)) {
            sent.clear();
            sent.putAll(offsets);
            consumer.commitAsync(offsets, (done, failure) -> {
                if (failure != null) {
                    sent.clear();
                }
            });
        }
    }

    /**
     * Fails if other members take their partitions to some other place. An offset that is ahead of the table may date from
     * before the table was emptied or restored, so it must move on and be ahead again.
     */
    void requireSameTable(Collection<TopicPartition> partitionsOfOthers) {
        Map<TopicPartition, Long> moved = new HashMap<>();
        fetch(Set.copyOf(partitionsOfOthers))
                .forEach((partition, offset) ->
                        moved.put(partition, LastEvent.before(offset).offset()));
        moved.entrySet().removeAll(claimed.entrySet());
        ahead.retainAll(partitionsOfOthers);
        if (moved.isEmpty()) {
            return;
        }
        ToLongFunction<TopicPartition> taken = stored.read();
        claimed.putAll(moved);
        moved.forEach((partition, last) -> {
            if (last <= taken.applyAsLong(partition)) {
                ahead.remove(partition);
            } else if (!ahead.add(partition)) {
                throw new TransferException("Another member of the consumer group " + group + " takes partition "
                        + partition.partition() + " of " + partition.topic() + " somewhere else, "
                        + "so this table misses its events. Give each table a group of its own with group(...).");
            }
        });
    }

    /** Of those that have one. */
    Map<TopicPartition, OffsetAndMetadata> fetch(Set<TopicPartition> partitions) {
        Map<TopicPartition, OffsetAndMetadata> offsets =
                new HashMap<>(consumer.committed(partitions, Clients.PATIENCE));
        offsets.values().removeIf(Objects::isNull);
        return offsets;
    }
}
