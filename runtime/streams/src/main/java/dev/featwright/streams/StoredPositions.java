package dev.featwright.streams;

import java.math.BigInteger;
import java.util.Map;

/** How far a table has come in each partition of a source. Use it while polling, and let what it throws pass. */
public interface StoredPositions {

    /** From the database, for each partition that has one. Ask whenever a partition is to be read anew. */
    Map<String, BigInteger> read();

    /**
     * Commits positions that no event has, such as where a partition starts, so that a later flow can tell a loss. Events
     * at or before them are dropped from then on. No position moves back. It takes the table's lock, as a batch does.
     */
    void advance(Map<String, BigInteger> positions);
}
