package dev.featwright.samples.benchmarks.peers;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.EngineSql;
import dev.featwright.samples.benchmarks.shape.Job;
import dev.featwright.samples.benchmarks.shape.Order;
import dev.featwright.samples.benchmarks.shape.OrderV2;
import dev.featwright.samples.benchmarks.shape.Shapes;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.result.ResultIterator;
import org.jdbi.v3.core.statement.DefaultStatementBuilder;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** Orders, through Jdbi's {@link PreparedBatch}: a mapper that is written out, positional binds and one transaction. */
final class JdbiTransfer implements Transfer {

    /** MariaDB's driver does not rewrite the batches of a statement that is prepared in Jdbi's usual way. */
    private static final class PlainStatements extends DefaultStatementBuilder {
        @Override
        public PreparedStatement create(Connection connection, String sql, StatementContext context)
                throws SQLException {
            return connection.prepareStatement(sql);
        }
    }

    private final EngineSql sql;
    private final String table;
    private final int fetchSize;
    private final Jdbi writers;
    private final @Nullable Jdbi readers;

    JdbiTransfer(Bench bench, String table) throws SQLException {
        JobConnections connections = JobConnections.of(bench, bench.options().upserts());
        this.sql = bench.sql();
        this.table = table;
        this.fetchSize = connections.fetchSize();
        this.writers = Jdbi.create(connections.writers()).setStatementBuilderFactory(unused -> new PlainStatements());
        this.readers = connections.readers() == null ? null : Jdbi.create(connections.readers());
    }

    @Override
    public void run(Job job, String clause, boolean allNew) {
        writers.useTransaction(writing -> {
            if (readers == null) {
                copy(writing, writing, job, clause);
            } else {
                readers.useTransaction(reading -> copy(reading, writing, job, clause));
            }
        });
    }

    private void copy(Handle reading, Handle writing, Job job, String clause) {
        boolean addedFeature = !job.equals(Shapes.ORDERS.job());
        try (PreparedBatch batch = writing.prepareBatch(sql.upsert(table, job.layout()));
                ResultIterator<Order> orders = reading.createQuery(
                                Shapes.ORDERS.source().select() + clause)
                        .setFetchSize(fetchSize)
                        .map((rows, context) -> Order.read(rows))
                        .iterator()) {
            while (orders.hasNext()) {
                Order order = orders.next();
                batch.bind(0, order.orderId())
                        .bind(1, order.netRevenue())
                        .bind(2, order.discountRate())
                        .bind(3, order.shippingShare())
                        .bind(4, order.customerBucket())
                        .bind(5, order.discounted())
                        .bind(6, order.freeShipping())
                        .bind(7, order.slowFulfillment())
                        .bind(8, order.highValueOrder());
                if (addedFeature) {
                    batch.bind(9, OrderV2.amountPerDayOf(order));
                }
                if (batch.add().size() == BATCH_SIZE) {
                    batch.execute();
                }
            }
            if (batch.size() > 0) {
                batch.execute();
            }
        }
    }
}
