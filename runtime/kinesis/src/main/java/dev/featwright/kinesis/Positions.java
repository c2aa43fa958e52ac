package dev.featwright.kinesis;

import dev.featwright.runtime.TransferException;
import dev.featwright.streams.StoredPositions;
import java.math.BigInteger;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The database's positions in a stream. A position is a record's sequence number with seven more digits, which count the
 * events within it. A shard's name holds the time of the stream's creation, as its id is used again by the next stream.
 * Its {@link Checkpoint} is kept as the position of a partition of its own, and so is the time from which the stream is read.
 */
record Positions(StreamAddress stream, Instant created, StoredPositions stored) {

    /** More than the events that fit into a record of 10 MiB. */
    private static final BigInteger EVENTS_IN_RECORD = BigInteger.TEN.pow(7);

    private static final String CHECKPOINT = ", read until";

    private static final String START = "start";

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
    Map<String, Progress> read() {
        Map<String, Progress> byShard = new HashMap<>();
        stored.read().forEach((name, position) -> {
            String shardId = name.substring(0, name.indexOf(' '));
            boolean isCheckpoint = name.equals(nameOf(shardId) + CHECKPOINT);
            requireSameStream(isCheckpoint || name.equals(nameOf(shardId)));
            Progress known = byShard.getOrDefault(shardId, Progress.NONE);
            byShard.put(shardId, isCheckpoint ? known.with(Checkpoint.of(position)) : known.at(Optional.of(position)));
        });
        byShard.remove(START);
        return byShard;
    }

    /** The time that the first flow was given. A later one would pass over events, and an earlier one take too many. */
    Optional<Instant> start(Optional<Instant> wanted) {
        if (wanted.isPresent() && stored.read().isEmpty()) {
            stored.advance(Map.of(nameOf(START), BigInteger.valueOf(wanted.get().toEpochMilli())));
        }
        return Optional.ofNullable(stored.read().get(nameOf(START)))
                .map(millis -> Instant.ofEpochMilli(millis.longValueExact()));
    }

    void save(Map<String, Checkpoint> byShard) {
        Map<String, BigInteger> byName = new HashMap<>();
        byShard.forEach((shardId, checkpoint) -> byName.put(nameOf(shardId) + CHECKPOINT, checkpoint.position()));
        stored.advance(byName);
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
