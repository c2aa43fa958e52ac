package dev.featwright.samples.benchmarks.runs;

import java.sql.SQLException;

/** One way to keep a feature table of its own current. */
public interface Contender {

    String name();

    String table();

    /** Whether a table is its feature table, or one that it keeps beside that. */
    default boolean owns(String table) {
        return table.startsWith(table());
    }

    /** Creates the table and fills it. */
    void firstLoad() throws SQLException;

    /** Computes the source rows that are not stored, or are newer. */
    void addMissing() throws SQLException;

    /** Computes every source row again. */
    void refresh() throws SQLException;

    /** Moves the table to the shape's next job. */
    void backfill() throws SQLException;
}
