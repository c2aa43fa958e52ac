package dev.featwright.samples.benchmarks.runs;

import java.sql.SQLException;

/** One way to keep a feature table of its own current. */
public interface Contender {

    String name();

    String table();

    /** Creates the table and fills it. */
    void firstLoad() throws SQLException;

    /** Computes the source rows whose key is not stored. */
    void addMissing() throws SQLException;

    /** Computes every source row again. */
    void refresh() throws SQLException;
}
