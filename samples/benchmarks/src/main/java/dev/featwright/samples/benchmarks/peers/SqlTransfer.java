package dev.featwright.samples.benchmarks.peers;

import dev.featwright.samples.benchmarks.db.Bench;
import dev.featwright.samples.benchmarks.db.EngineSql;
import dev.featwright.samples.benchmarks.shape.Job;
import dev.featwright.samples.benchmarks.shape.Shapes;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;

/** Orders, in one statement inside the database. */
final class SqlTransfer implements Transfer {

    private static final String FEATURES = """
            s.order_id,
            s.gross_amount - s.discount_amount + s.shipping_fee,
            s.discount_amount / s.gross_amount,
            s.shipping_fee / (s.gross_amount - s.discount_amount + s.shipping_fee),
            s.customer_id % 16,
            s.discount_amount > 0,
            s.shipping_fee = 0,
            s.order_to_ship_days > 3,
            s.gross_amount >= 250""";
    private static final String ADDED_FEATURE = ", s.gross_amount / (s.order_to_ship_days + 1)";

    private final EngineSql sql;
    private final String table;
    private final DataSource pool;

    SqlTransfer(Bench bench, String table) throws SQLException {
        this.sql = bench.sql();
        this.table = table;
        this.pool = bench.pool(bench.options().upserts());
    }

    @Override
    public void run(Job job, String clause, boolean allNew) throws SQLException {
        String insert = sql.insertInto(table, job.layout()) + " SELECT " + FEATURES
                + (job.equals(Shapes.ORDERS.job()) ? "" : ADDED_FEATURE) + " FROM raw_orders s" + clause;
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            // Without a WHERE, SQLite would take ON CONFLICT for the start of a join's condition.
            statement.execute(allNew ? insert : insert + " WHERE TRUE" + sql.orUpdate(table, job.layout()));
        }
    }
}
