package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.compute.Chunk;
import dev.featwright.runtime.internal.db.Tally;
import java.sql.SQLException;

/** The tables that a run's rows go to. */
public interface Destination extends AutoCloseable {

    /** Comes once, before the first good row or else at the end. */
    void begin() throws SQLException;

    /** {@code good} has those of the chunk's rows that are no placeholders. */
    Tally write(Chunk chunk, Batch good) throws SQLException;

    /** Must come before any other statement on the session. */
    void flush() throws SQLException;

    /** Other writers may have a turn after a commit. */
    void beforeCommit() throws SQLException;

    void finish() throws SQLException;

    /** The rows deleted since the last call. */
    long takeDeleted();

    @Override
    void close() throws SQLException;
}
