package dev.featwright.samples.benchmarks.peers;

import dev.featwright.samples.benchmarks.db.DriverValues;
import dev.featwright.samples.benchmarks.shape.RowCode;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A statement that is sent in large batches. */
final class BatchWriter implements AutoCloseable {

    private final PreparedStatement statement;
    private int pending;

    BatchWriter(Connection connection, String sql) throws SQLException {
        this.statement = connection.prepareStatement(sql);
    }

    /** Writes a row for each one that is left in the result. */
    void copy(ResultSet rows, RowCode code, DriverValues values) throws SQLException {
        while (rows.next()) {
            code.copy(rows, statement, values);
            add();
        }
        flush();
    }

    PreparedStatement statement() {
        return statement;
    }

    /** Adds the row that is bound. */
    void add() throws SQLException {
        statement.addBatch();
        if (++pending == Transfer.BATCH_SIZE) {
            flush();
        }
    }

    void flush() throws SQLException {
        if (pending > 0) {
            statement.executeBatch();
            pending = 0;
        }
    }

    @Override
    public void close() throws SQLException {
        statement.close();
    }
}
