package dev.featwright.kafka;

import dev.featwright.runtime.TransferException;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The partitions that this member reads, and how far each has come. A new one is paused until it is placed, since the
 * database may be down during a rebalance.
 */
final class Assignment implements ConsumerRebalanceListener {

    private static final Logger LOG = LoggerFactory.getLogger(KafkaTopic.class);

    private final KafkaTopic source;
    private final Consumer<byte[], byte[]> consumer;
    private final TopicAdmin admin;
    private final StoredOffsets stored;
    private final GroupOffsets group;
    private final Map<TopicPartition, LastEvent> lastEvents = new HashMap<>();
    private final Set<TopicPartition> unplaced = new HashSet<>();

    Assignment(
            KafkaTopic source,
            Consumer<byte[], byte[]> consumer,
            TopicAdmin admin,
            StoredOffsets stored,
            GroupOffsets group) {
        this.source = source;
        this.consumer = consumer;
        this.admin = admin;
        this.stored = stored;
        this.group = group;
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        onPartitionsRevoked(partitions);
        hold(partitions);
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        partitions.forEach(lastEvents::remove);
        partitions.forEach(unplaced::remove);
    }

    void hold(Collection<TopicPartition> partitions) {
        consumer.pause(partitions);
        // Any offset will do. Without one, the consumer would look for the group's, and fail if there is none.
        partitions.forEach(partition -> consumer.seek(partition, 0));
        unplaced.addAll(partitions);
    }

    void gave(TopicPartition partition, LastEvent last) {
        lastEvents.put(partition, last);
    }

    /** Of the partitions that are placed. */
    Map<TopicPartition, LastEvent> lastEvents() {
        Map<TopicPartition, LastEvent> placed = new HashMap<>(lastEvents);
        placed.keySet().removeAll(unplaced);
        return placed;
    }

    /** Lets each partition that is held go on after its last event. */
    void place() {
        if (unplaced.isEmpty()) {
            return;
        }
        TopicAdmin.Layout layout = admin.layout();
        stored.requireSameTopic(layout.id());
        Map<TopicPartition, Long> beginnings = admin.beginnings(unplaced);
        if (stored.isBlank()) {
            stored.startAt(source.start
                    .map(time -> admin.offsetsAt(layout.partitions(), time))
                    .orElseGet(() -> admin.beginnings(layout.partitions())));
        }
        ToLongFunction<TopicPartition> committed = stored.read();

        Map<TopicPartition, Long> ends = admin.ends(unplaced);

        Map<TopicPartition, OffsetAndMetadata> ofGroup = group.fetch(unplaced);
        for (TopicPartition partition : unplaced) {
            long offset = committed.applyAsLong(partition);
            LastEvent given = lastEvents.get(partition);
            LastEvent last = given != null && given.offset() >= offset
                    ? given
                    : Optional.ofNullable(ofGroup.get(partition))
                            .map(LastEvent::before)
                            .filter(named -> named.offset() == offset)
                            .orElse(new LastEvent(offset, Optional.empty()));
            if (last.offset() >= of(ends, partition)) {
                throw truncated(partition);
            }
            consumer.seek(partition, after(last, partition, of(beginnings, partition), ofGroup.get(partition)));
            lastEvents.put(partition, last);
        }
        consumer.resume(unplaced);
        unplaced.clear();
    }

    /** With an epoch, the consumer asks the broker whether the partition still holds that event, and not another. */
    private OffsetAndMetadata after(
            LastEvent last, TopicPartition partition, long beginning, @Nullable OffsetAndMetadata ofGroup) {
        long next = last.offset() + 1;
        if (next >= beginning) {
            return new OffsetAndMetadata(next, last.epoch(), "");
        }
        long unread = ofGroup != null && LastEvent.before(ofGroup).offset() == last.offset() ? ofGroup.offset() : next;
        if (unread < beginning) {
            String loss = "Offsets " + unread + " to " + (beginning - 1) + " of " + describe(partition)
                    + " were removed before the table took them.";
            if (!source.allowsLoss) {
                throw new TransferException(
                        loss + " Raise the topic's retention, and set allowLoss(true) to go on without them.");
            }
            LOG.warn("{} It goes on without them.", loss);
        }
        return new OffsetAndMetadata(beginning);
    }

    static TransferException truncated(TopicPartition partition) {
        return new TransferException("The end of " + describe(partition) + " was cut off after it was read, as it is "
                + "when an out-of-date replica takes over. New events there would pass for ones that were taken. "
                + "Give the source a new name with named(...), and a time to go on from with startAt(...).");
    }

    private static String describe(TopicPartition partition) {
        return "partition " + partition.partition() + " of the Kafka topic " + partition.topic();
    }

    private static long of(Map<TopicPartition, Long> offsets, TopicPartition partition) {
        return Objects.requireNonNull(offsets.get(partition));
    }
}
