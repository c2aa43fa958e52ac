package dev.featwright.samples.benchmarks.peers;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.DriverOptions;
import dev.featwright.testservers.Engine;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * A job's pools, with the driver options that suit each. It reads on a connection of its own where it can, since a
 * write on the cursor's connection makes MariaDB's driver buffer the whole result. On SQLite a second connection's
 * cursor would keep the writer from spilling its cache.
 */
record JobConnections(@Nullable DataSource readers, DataSource writers, int fetchSize) {

    /** The two connections may be one. */
    interface Work {
        void run(Connection reading, Connection writing) throws SQLException;
    }

    interface Copy {
        void run(ResultSet rows, BatchWriter writer) throws SQLException;
    }

    static JobConnections of(Bench bench, String writeOptions) throws SQLException {
        DriverOptions options = bench.options();
        DataSource writers = bench.pool(writeOptions);
        return bench.engine() == Engine.SQLITE || bench.poolSize() == 1
                ? new JobConnections(null, writers, options.sharedFetchSize(Transfer.BATCH_SIZE))
                : new JobConnections(bench.pool(options.prepared()), writers, options.fetchSize(Transfer.BATCH_SIZE));
    }

    /** Opens a cursor and a batched statement, and commits what is copied from one to the other. */
    void copy(String query, String statement, Copy copy) throws SQLException {
        inTransaction((reading, writing) -> {
            try (PreparedStatement read = reading.prepareStatement(query);
                    BatchWriter writer = new BatchWriter(writing, statement)) {
                read.setFetchSize(fetchSize);
                try (ResultSet rows = read.executeQuery()) {
                    copy.run(rows, writer);
                }
            }
        });
    }

    void inTransaction(Work work) throws SQLException {
        try (Connection writing = writers.getConnection()) {
            writing.setAutoCommit(false);
            if (readers == null) {
                work.run(writing, writing);
            } else {
                try (Connection reading = readers.getConnection()) {
                    reading.setAutoCommit(false);
                    work.run(reading, writing);
                    reading.commit();
                }
            }
            writing.commit();
        }
    }
}
