package dev.featwright.samples.benchmarks.peers;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.EngineSql;
import dev.featwright.samples.benchmarks.shape.Job;
import dev.featwright.samples.benchmarks.shape.Loan;
import dev.featwright.samples.benchmarks.shape.Shapes;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Loans, in plain JDBC, with a parallel stream over each batch. */
final class ParallelTransfer implements Transfer {

    private final EngineSql sql;
    private final String table;
    private final JobConnections connections;

    ParallelTransfer(Bench bench, String table) throws SQLException {
        this.sql = bench.sql();
        this.table = table;
        this.connections = JobConnections.of(bench, bench.options().upserts());
    }

    @Override
    public void run(Job job, String clause, boolean allNew) throws SQLException {
        connections.copy(
                Shapes.COSTLY.source().select() + clause, sql.upsert(table, job.layout()), ParallelTransfer::copy);
    }

    private static void copy(ResultSet rows, BatchWriter writer) throws SQLException {
        List<Loan> loans = new ArrayList<>(BATCH_SIZE);
        while (rows.next()) {
            loans.add(Loan.read(rows));
            if (loans.size() == BATCH_SIZE) {
                write(loans, writer);
                loans.clear();
            }
        }
        write(loans, writer);
    }

    private static void write(List<Loan> loans, BatchWriter writer) throws SQLException {
        double[] rates = loans.parallelStream().mapToDouble(Loan::monthlyRate).toArray();
        for (int row = 0; row < rates.length; row++) {
            writer.statement().setLong(1, loans.get(row).loanId());
            writer.statement().setDouble(2, rates[row]);
            writer.add();
        }
        writer.flush();
    }
}
