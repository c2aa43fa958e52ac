package dev.featwright.kinesis;

import dev.featwright.runtime.TransferException;
import java.math.BigInteger;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The database's positions in a stream. A position is a record's sequence number with seven more digits, which count the
 * events within it. A shard's name holds the time of the stream's creation, as its id is used again by the next stream.
 */
record Positions(StreamAddress stream, Instant created, Supplier<Map<String, BigInteger>> stored) {

    /** More than the events that fit into a record of 10 MiB. */
    private static final BigInteger EVENTS_IN_RECORD = BigInteger.TEN.pow(7);

    static BigInteger of(String sequenceNumber, int event) {
        return new BigInteger(sequenceNumber).multiply(EVENTS_IN_RECORD).add(BigInteger.valueOf(event));
    }

    static String sequenceNumber(BigInteger position) {
        return position.divide(EVENTS_IN_RECORD).toString();
    }

    String nameOf(String shardId) {
        return shardId + " of " + created.getEpochSecond();
    }

    /** By the shard's id. */
    Map<String, BigInteger> read() {
        Map<String, BigInteger> byShard = new HashMap<>();
        stored.get().forEach((name, position) -> {
            String shardId = name.substring(0, name.indexOf(' '));
            requireSameStream(name.equals(nameOf(shardId)));
            byShard.put(shardId, position);
        });
        return byShard;
    }

    void requireCreatedAt(Instant time) {
        requireSameStream(time.equals(created));
    }

    private void requireSameStream(boolean isSame) {
        if (!isSame) {
            throw new TransferException("The table was not reading " + stream + ", but another of its name: "
                    + "it was deleted and created again, or this is another region or account. "
                    + "To take it as a new source, give it a new name with named(...), "
                    + "and with startAt(...) leave out any events that the table holds already.");
        }
    }
}
