package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.sql.TableSql;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Sends rows to a feature table. */
public interface Loader extends AutoCloseable {

    @FunctionalInterface
    interface Factory {
        /** The table has every column of the rows that will be sent. */
        Loader open(Session session, TableSql sql, StoredTable table) throws SQLException;
    }

    /** Says that rows which come together will seldom be neighbours in the table. */
    default void expectScatteredKeys() {}

    /** Adds rows whose keys are not stored. They may be held back until {@link #flush}. */
    void insert(Batch rows) throws SQLException;

    /** Adds rows that are likely new. False, with nothing written, if one is not, or where a look-up costs no more. */
    default boolean tryInsert(Batch rows) throws SQLException {
        return false;
    }

    /** Rewrites some columns of rows whose keys are stored. The columns start with the key and end with the last. */
    void update(Batch rows, List<Integer> columns) throws SQLException;

    /**
     * Present where the database is the quicker at comparing stored rows with new ones.
     *
     * @param stamps fills {@code {stamps}}
     */
    default Optional<GuardedUpsert> guardedUpsert(Map<String, String> stamps) {
        return Optional.empty();
    }

    /** Must come before any other statement on the session. */
    default void flush() throws SQLException {}

    @Override
    default void close() throws SQLException {}
}
