package dev.featwright.samples.benchmarks.calls;

import dev.featwright.samples.benchmarks.db.Column;
import dev.featwright.samples.benchmarks.db.EngineSql;
import dev.featwright.samples.benchmarks.db.Layout;
import dev.featwright.samples.benchmarks.shape.Order;
import dev.featwright.samples.benchmarks.shape.OrderFeatures;
import dev.featwright.samples.benchmarks.shape.Shapes;
import dev.featwright.testservers.Engine;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Statements that are prepared once and kept. */
final class JdbcCalls implements Calls, AutoCloseable {

    private static final int BATCH_SIZE = 5_000;

    private final String table;
    private final Connection connection;
    private final boolean takesArrays;
    private final PreparedStatement find;
    private final PreparedStatement findAll;
    private final PreparedStatement upsert;

    JdbcCalls(String table, Connection connection, EngineSql sql, int keysAtOnce) throws SQLException {
        Layout layout = Shapes.ORDERS.job().layout();
        String select = "SELECT " + Column.names(layout.columns()) + " FROM " + table + " WHERE order_id";
        this.table = table;
        this.connection = connection;
        this.takesArrays = sql.engine() == Engine.POSTGRESQL && keysAtOnce > 1;
        this.find = connection.prepareStatement(select + " = ?");
        this.findAll = connection.prepareStatement(
                select + (takesArrays ? " = ANY(?)" : " IN (?" + ", ?".repeat(keysAtOnce - 1) + ")"));
        this.upsert = connection.prepareStatement(sql.upsert(table, layout));
    }

    @Override
    public String name() {
        return "JDBC";
    }

    @Override
    public String table() {
        return table;
    }

    @Override
    public Optional<OrderFeatures> find(long key) throws SQLException {
        find.setLong(1, key);
        try (ResultSet rows = find.executeQuery()) {
            return rows.next() ? Optional.of(Order.readFeatures(rows)) : Optional.empty();
        }
    }

    @Override
    public List<OrderFeatures> findAll(List<Long> keys) throws SQLException {
        if (takesArrays) {
            findAll.setObject(1, keys.stream().mapToLong(Long::longValue).toArray());
        } else {
            for (int i = 0; i < keys.size(); i++) {
                findAll.setLong(i + 1, keys.get(i));
            }
        }
        Map<Long, OrderFeatures> found = new HashMap<>(2 * keys.size());
        try (ResultSet rows = findAll.executeQuery()) {
            while (rows.next()) {
                OrderFeatures row = Order.readFeatures(rows);
                found.put(row.orderId(), row);
            }
        }
        return keys.stream().map(found::get).filter(Objects::nonNull).toList();
    }

    @Override
    public void upsert(List<OrderFeatures> rows) throws SQLException {
        // One statement is a transaction by itself.
        if (rows.size() == 1) {
            bind(rows.get(0));
            upsert.executeUpdate();
            return;
        }
        connection.setAutoCommit(false);
        send(rows);
        // This commits.
        connection.setAutoCommit(true);
    }

    void send(List<OrderFeatures> rows) throws SQLException {
        for (int start = 0; start < rows.size(); start += BATCH_SIZE) {
            for (OrderFeatures row : rows.subList(start, Math.min(start + BATCH_SIZE, rows.size()))) {
                bind(row);
                upsert.addBatch();
            }
            upsert.executeBatch();
        }
    }

    @Override
    public void close() throws SQLException {
        find.close();
        findAll.close();
        upsert.close();
    }

    private void bind(OrderFeatures row) throws SQLException {
        upsert.setLong(1, row.orderId());
        upsert.setDouble(2, row.netRevenue());
        upsert.setDouble(3, row.discountRate());
        upsert.setDouble(4, row.shippingShare());
        upsert.setInt(5, row.customerBucket());
        upsert.setBoolean(6, row.discounted());
        upsert.setBoolean(7, row.freeShipping());
        upsert.setBoolean(8, row.slowFulfillment());
        upsert.setBoolean(9, row.highValueOrder());
    }
}
