package dev.featwright.streams.internal.table;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.internal.Failure;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** The positions after which a stream may be reading. If the table is behind them, the events in between would be lost. */
final class KnownPositions {

    private final String table;
    private final String stream;
    private final Map<String, BigInteger> known = new HashMap<>();

    KnownPositions(String table, String stream) {
        this.table = table;
        this.stream = stream;
    }

    void add(Map<String, BigInteger> committed) {
        committed.forEach((partition, position) -> known.merge(partition, position, BigInteger::max));
    }

    void forget() {
        known.clear();
    }

    /** It goes on failing, since events that were polled before the first failure may still be on their way. */
    void requireReachedBy(Map<String, BigInteger> stored) {
        boolean behind = known.entrySet().stream().anyMatch(entry -> {
            BigInteger position = stored.get(entry.getKey());
            return position == null || position.compareTo(entry.getValue()) < 0;
        });
        if (behind) {
            throw new Failure(
                    Stage.WRITE,
                    table + " has lost events of " + stream + ", as it does when it is emptied or restored. "
                            + "They are read again.");
        }
    }
}
