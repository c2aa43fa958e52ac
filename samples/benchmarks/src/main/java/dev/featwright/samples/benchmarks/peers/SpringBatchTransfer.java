package dev.featwright.samples.benchmarks.peers;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.EngineSql;
import dev.featwright.samples.benchmarks.shape.Job;
import dev.featwright.samples.benchmarks.shape.Order;
import dev.featwright.samples.benchmarks.shape.OrderV2;
import dev.featwright.samples.benchmarks.shape.Shapes;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Objects;
import javax.sql.DataSource;
import org.springframework.batch.core.BatchStatus;
import org.springframework.batch.core.JobExecution;
import org.springframework.batch.core.JobParameters;
import org.springframework.batch.core.Step;
import org.springframework.batch.core.job.builder.JobBuilder;
import org.springframework.batch.core.repository.support.ResourcelessJobRepository;
import org.springframework.batch.core.step.builder.StepBuilder;
import org.springframework.batch.item.database.JdbcBatchItemWriter;
import org.springframework.batch.item.database.JdbcCursorItemReader;
import org.springframework.batch.item.database.builder.JdbcBatchItemWriterBuilder;
import org.springframework.batch.item.database.builder.JdbcCursorItemReaderBuilder;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Orders, as a Spring Batch job of one step. It keeps no record of its runs, and commits each chunk as usual. */
final class SpringBatchTransfer implements Transfer {

    private final EngineSql sql;
    private final String table;
    private final JobConnections connections;

    SpringBatchTransfer(Bench bench, String table) throws SQLException {
        this.sql = bench.sql();
        this.table = table;
        this.connections = JobConnections.of(bench, bench.options().upserts());
    }

    @Override
    public void run(Job job, String clause, boolean allNew) throws SQLException {
        // SQLite cannot commit a chunk under another connection's cursor, so there the reader shares this one.
        try (Connection connection = connections.writers().getConnection()) {
            connection.setAutoCommit(false);
            DataSource writing = new SingleConnectionDataSource(connection, true);
            ResourcelessJobRepository repository = new ResourcelessJobRepository();
            Step step = new StepBuilder("features", repository)
                    .<Order, Order>chunk(BATCH_SIZE, new DataSourceTransactionManager(writing))
                    .reader(reader(Objects.requireNonNullElse(connections.readers(), writing), clause))
                    .writer(writer(writing, job))
                    .build();
            JobExecution execution = repository.createJobExecution("orders", new JobParameters());
            new JobBuilder("orders", repository).start(step).build().execute(execution);
            if (execution.getStatus() != BatchStatus.COMPLETED) {
                throw new IllegalStateException("The Spring Batch job failed: " + execution.getAllFailureExceptions());
            }
        }
    }

    private JdbcCursorItemReader<Order> reader(DataSource reading, String clause) {
        return new JdbcCursorItemReaderBuilder<Order>()
                .dataSource(reading)
                .sql(Shapes.ORDERS.source().select() + clause)
                .rowMapper((rows, number) -> Order.read(rows))
                .fetchSize(connections.fetchSize())
                .connectionAutoCommit(false)
                .verifyCursorPosition(false)
                .saveState(false)
                .build();
    }

    private JdbcBatchItemWriter<Order> writer(DataSource writing, Job job) {
        return new JdbcBatchItemWriterBuilder<Order>()
                .dataSource(writing)
                .sql(sql.upsert(table, job.layout()))
                .itemPreparedStatementSetter(job.equals(Shapes.ORDERS.job()) ? Order::bind : OrderV2::bind)
                .assertUpdates(false)
                .build();
    }
}
