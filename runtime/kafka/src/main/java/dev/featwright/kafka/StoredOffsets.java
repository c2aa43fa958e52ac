package dev.featwright.kafka;

import dev.featwright.runtime.TransferException;
import java.math.BigInteger;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import org.apache.kafka.common.TopicPartition;

/** The database's positions as offsets. A partition's name holds the topic's id, as offsets mean nothing in another. */
record StoredOffsets(String topic, String topicId, Supplier<Map<String, BigInteger>> positions) {

    /** The offset of the last event of a partition that has given none. */
    static final long NONE = -1;

    String nameOf(TopicPartition partition) {
        return "partition " + partition.partition() + " of " + topicId;
    }

    /** The offset of each partition's last committed event. */
    ToLongFunction<TopicPartition> read() {
        Map<String, BigInteger> stored = positions.get();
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
