package dev.featwright.kinesis;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Optional;

/**
 * How far a shard has come.
 *
 * @param last the position of its last event
 * @param checkpoint empty until the shard has first answered
 */
record Progress(Optional<BigInteger> last, Optional<Checkpoint> checkpoint, boolean hasEnded) {

    static final Progress NONE = new Progress(Optional.empty(), Optional.empty(), false);

    Progress at(Optional<BigInteger> position) {
        return new Progress(position, checkpoint, hasEnded);
    }

    /** With the later of the two. */
    Progress with(Checkpoint other) {
        Checkpoint later =
                checkpoint.filter(own -> own.time().isAfter(other.time())).orElse(other);
        return new Progress(last, Optional.of(later), hasEnded);
    }

    Progress ended() {
        return new Progress(last, checkpoint, true);
    }

    /** Whether a record that came after this could be gone by now. Nothing is owed of a shard that was never read. */
    boolean mayBeOvertaken(Duration retention) {
        return checkpoint.map(known -> known.hasLapsed(retention)).orElse(last.isPresent());
    }
}
