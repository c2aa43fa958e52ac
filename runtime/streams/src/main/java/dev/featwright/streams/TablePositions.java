package dev.featwright.streams;

import dev.featwright.streams.internal.table.StreamWriter;
import java.math.BigInteger;
import java.util.Map;

/** All of a table that its source may use. */
record TablePositions(StreamWriter table) implements StoredPositions {

    @Override
    public Map<String, BigInteger> read() {
        return table.positions();
    }

    @Override
    public void advance(Map<String, BigInteger> positions) {
        table.advance(positions);
    }
}
