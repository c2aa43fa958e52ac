package dev.featwright.kafka;

import dev.featwright.runtime.TransferException;
import dev.featwright.streams.StoredPositions;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.apache.kafka.common.TopicPartition;

/** The database's positions as offsets. A partition's name holds the topic's id, as offsets mean nothing in another. */
record StoredOffsets(String topic, String topicId, StoredPositions positions) {

    /** Before every offset. */
    static final long NONE = -1;

    String nameOf(TopicPartition partition) {
        return "partition " + partition.partition() + " of " + topicId;
    }

    /** Whether no flow has read the topic into the table, or the table has been emptied since. */
    boolean isBlank() {
        return positions.read().isEmpty();
    }

    /** Records where the partitions start, so that a loss shows in those too that never give an event. */
    void startAt(Map<TopicPartition, Long> starts) {
        Map<String, BigInteger> before = new HashMap<>();
        starts.forEach((partition, start) -> before.put(nameOf(partition), BigInteger.valueOf(start - 1)));
        positions.advance(before);
    }

    /** The offset after which each partition goes on. One that was added since the start is owed all its records. */
    ToLongFunction<TopicPartition> read() {
        Map<String, BigInteger> stored = positions.read();
        stored.keySet().forEach(name -> requireSameTopic(name.substring(name.lastIndexOf(' ') + 1)));
        return partition ->
                stored.getOrDefault(nameOf(partition), BigInteger.valueOf(NONE)).longValueExact();
    }

    void requireSameTopic(String id) {
        if (!id.equals(topicId)) {
            throw new TransferException("The Kafka topic " + topic + " is not the one that the table was reading: "
                    + "it was deleted and created again, or this is another cluster. "
                    + "To take it as a new source, give it a new name with named(...), "
                    + "and with startAt(...) leave out any events that the table holds already.");
        }
    }
}
