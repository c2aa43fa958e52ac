package dev.featwright.runtime.internal.merge;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import java.sql.SQLException;
import java.util.function.Supplier;

/** Makes one stored row from the rows of one key. */
public interface Fold {

    /** Comes before a chunk's rows. The keys that it starts and the table lacks must be asked for now, if at all. */
    default void beginChunk(Batch rows, Supplier<Keys> newKeys) throws SQLException {}

    /** Starts a key. {@code match} is its row among the stored ones, or {@link KeyIndex#ABSENT}. */
    void open(Batch rows, int row, Batch stored, int match);

    void add(Batch rows, int row);

    /** Adds the key's row to {@code out}, if it has one to store. */
    void close(Batch out);

    default void endChunk() throws SQLException {}
}
