package dev.featwright.kinesis;

import java.math.BigInteger;
import java.time.Instant;
import java.util.Optional;

/**
 * How far a shard has come.
 *
 * @param last the position of its last event
 * @param clearUntil no later event arrived before this time
 */
record Progress(Optional<BigInteger> last, Instant clearUntil) {

    /** For a position that was not reached here, so that nothing is known of what follows it. */
    static Progress at(Optional<BigInteger> last) {
        return new Progress(last, Instant.MIN);
    }

    Progress clearUntil(Instant time) {
        return new Progress(last, time);
    }

    Progress ended() {
        return clearUntil(Instant.MAX);
    }

    boolean hasEnded() {
        return clearUntil.equals(Instant.MAX);
    }
}
