package dev.featwright.kafka;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.InterruptException;

/** Asks the cluster about one topic. Its offsets count the records of open transactions too. */
final class TopicAdmin implements AutoCloseable {

    private static final int TIMEOUT_MILLIS = (int) Clients.PATIENCE.toMillis();

    /** A topic that is deleted and created again has another id. */
    record Layout(String id, List<TopicPartition> partitions) {}

    private final Admin admin;
    private final String topic;

    TopicAdmin(Clients clients, String topic) {
        this.admin = clients.admin();
        this.topic = topic;
    }

    Layout layout() {
        TopicDescription description = Objects.requireNonNull(
                await(admin.describeTopics(List.of(topic), new DescribeTopicsOptions().timeoutMs(TIMEOUT_MILLIS))
                                .allTopicNames())
                        .get(topic));
        return new Layout(
                description.topicId().toString(),
                description.partitions().stream()
                        .map(partition -> new TopicPartition(topic, partition.partition()))
                        .toList());
    }

    Map<TopicPartition, Long> beginnings(Collection<TopicPartition> partitions) {
        return offsets(partitions, OffsetSpec.earliest());
    }

    Map<TopicPartition, Long> ends(Collection<TopicPartition> partitions) {
        return offsets(partitions, OffsetSpec.latest());
    }

    /** Of the first record of that time or later, or else the end. */
    Map<TopicPartition, Long> offsetsAt(Collection<TopicPartition> partitions, Instant time) {
        // The ends come first, so that a record that arrives between the two requests is not passed over.
        Map<TopicPartition, Long> offsets = ends(partitions);
        offsets.putAll(offsets(partitions, OffsetSpec.forTimestamp(time.toEpochMilli())));
        return offsets;
    }

    private Map<TopicPartition, Long> offsets(Collection<TopicPartition> partitions, OffsetSpec which) {
        Map<TopicPartition, OffsetSpec> asked =
                partitions.stream().collect(Collectors.toMap(partition -> partition, partition -> which));
        Map<TopicPartition, Long> offsets = new HashMap<>();
        await(admin.listOffsets(asked, new ListOffsetsOptions().timeoutMs(TIMEOUT_MILLIS))
                        .all())
                .forEach((partition, found) -> offsets.put(partition, found.offset()));
        offsets.values().removeIf(offset -> offset < 0);
        return offsets;
    }

    private static <T> T await(Future<T> answer) {
        try {
            return answer.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof KafkaException failure ? failure : new KafkaException(e);
        } catch (InterruptedException e) {
            throw new InterruptException(e);
        }
    }

    @Override
    public void close() {
        admin.close(Duration.ZERO);
    }
}
