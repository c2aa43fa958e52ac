package dev.featwright.samples.benchmarks.peers;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.DriverValues;
import dev.featwright.samples.benchmarks.db.EngineSql;
import dev.featwright.samples.benchmarks.shape.Job;
import dev.featwright.samples.benchmarks.shape.Shape;
import java.sql.SQLException;

/** Plain JDBC: a cursor, large batches that the driver rewrites, and one transaction. */
final class JdbcTransfer implements Transfer {

    private final EngineSql sql;
    private final String select;
    private final String table;
    private final boolean insertsNewRows;
    private final JobConnections upserting;
    private final JobConnections inserting;

    JdbcTransfer(Bench bench, Shape shape, String table, boolean insertsNewRows) throws SQLException {
        this.sql = bench.sql();
        this.select = shape.source().select();
        this.table = table;
        this.insertsNewRows = insertsNewRows;
        this.upserting = JobConnections.of(bench, bench.options().upserts());
        this.inserting =
                insertsNewRows ? JobConnections.of(bench, bench.options().inserts()) : upserting;
    }

    @Override
    public void run(Job job, String clause, boolean allNew) throws SQLException {
        boolean inserts = insertsNewRows && allNew;
        JobConnections connections = inserts ? inserting : upserting;
        String statement = inserts ? sql.insert(table, job.layout()) : sql.upsert(table, job.layout());
        DriverValues values = DriverValues.of(sql.engine());
        connections.copy(select + clause, statement, (rows, writer) -> writer.copy(rows, job.code(), values));
    }
}
