package dev.featwright.kafka;

import dev.featwright.streams.StoredPositions;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** For a subscription without a table. */
final class PositionsInMemory implements StoredPositions {

    private final Map<String, BigInteger> positions = new HashMap<>();

    @Override
    public Map<String, BigInteger> read() {
        return positions;
    }

    @Override
    public void advance(Map<String, BigInteger> reached) {
        positions.putAll(reached);
    }
}
