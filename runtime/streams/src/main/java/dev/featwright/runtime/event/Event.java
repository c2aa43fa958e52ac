package dev.featwright.runtime.event;

import dev.featwright.files.internal.json.EventRows;
import java.math.BigInteger;
import java.util.Optional;

/** One JSON object as it was sent, and where it stands in its stream. */
public final class Event {

    /** An event of more than these 4,000,000 bytes is a bad one. */
    public static final int MAX_BYTES = EventRows.MAX_BYTES;

    private final byte[] json;
    private final Optional<Position> position;
    private final Optional<String> fault;

    private Event(byte[] json, Optional<Position> position, Optional<String> fault) {
        this.json = json;
        this.position = position;
        this.fault = fault;
    }

    /** An event that its source can give again. Positions grow within a partition, and may have gaps. */
    public static Event at(String partition, BigInteger position, byte[] json) {
        return new Event(json, Optional.of(new Position(partition, position)), Optional.empty());
    }

    /** An event that its source gives once. */
    public static Event of(byte[] json) {
        return new Event(json, Optional.empty(), Optional.empty());
    }

    /** The same as a bad event, for a source that knows that it must not count. */
    public Event badBecause(String cause) {
        return new Event(json, position, Optional.of(cause));
    }

    /** UTF-8, and not a copy. */
    public byte[] json() {
        return json;
    }

    /** Present if its source can give it again. */
    public Optional<Position> position() {
        return position;
    }

    /** What its source has found wrong with it. */
    public Optional<String> fault() {
        return fault;
    }

    /** A place in a stream: a Kafka offset, or a Kinesis sequence number. */
    public record Position(String partition, BigInteger offset) {

        @Override
        public String toString() {
            return partition + " at " + offset;
        }
    }
}
