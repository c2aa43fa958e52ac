package dev.featwright.samples.benchmarks.shape;

import dev.featwright.runtime.Pipeline;
import dev.featwright.samples.benchmarks.db.Column;
import dev.featwright.samples.benchmarks.db.Type;
import dev.featwright.testservers.Engine;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;

/** The shape of {@link Order}. */
public final class OrderShape implements Shape, JdbcRows {

    @Override
    public String name() {
        return "orders";
    }

    @Override
    public String description() {
        return "dense integer keys, 8 features of numbers and flags, no NULLs";
    }

    @Override
    public String sourceTable() {
        return "raw_orders";
    }

    @Override
    public List<Column> sourceColumns() {
        return List.of(
                Type.LONG.named("order_id"),
                Type.LONG.named("customer_id"),
                Type.DOUBLE.named("gross_amount"),
                Type.DOUBLE.named("discount_amount"),
                Type.DOUBLE.named("shipping_fee"),
                Type.INT.named("order_to_ship_days"));
    }

    @Override
    public List<Column> featureColumns() {
        return List.of(
                Type.LONG.named("order_id"),
                Type.DOUBLE.named("net_revenue"),
                Type.DOUBLE.named("discount_rate"),
                Type.DOUBLE.named("shipping_share"),
                Type.INT.named("customer_bucket"),
                Type.BOOLEAN.named("discounted"),
                Type.BOOLEAN.named("free_shipping"),
                Type.BOOLEAN.named("slow_fulfillment"),
                Type.BOOLEAN.named("high_value_order"));
    }

    @Override
    public Pipeline<?, ?, ?> pipeline(DataSource pool) {
        return OrderFeatureSet.on(pool);
    }

    @Override
    public JdbcRows jdbc(Engine engine) {
        return this;
    }

    @Override
    public void bindSource(PreparedStatement insert, long row, int revision) throws SQLException {
        Order order = Order.numbered(row, revision);
        insert.setLong(1, order.orderId());
        insert.setLong(2, order.customerId());
        insert.setDouble(3, order.grossAmount());
        insert.setDouble(4, order.discountAmount());
        insert.setDouble(5, order.shippingFee());
        insert.setInt(6, order.orderToShipDays());
    }

    @Override
    public void bindFeatures(ResultSet source, PreparedStatement write) throws SQLException {
        Order order = new Order(
                source.getLong(1),
                source.getLong(2),
                source.getDouble(3),
                source.getDouble(4),
                source.getDouble(5),
                source.getInt(6));
        write.setLong(1, order.orderId());
        write.setDouble(2, order.netRevenue());
        write.setDouble(3, order.discountRate());
        write.setDouble(4, order.shippingShare());
        write.setInt(5, order.customerBucket());
        write.setBoolean(6, order.discounted());
        write.setBoolean(7, order.freeShipping());
        write.setBoolean(8, order.slowFulfillment());
        write.setBoolean(9, order.highValueOrder());
    }
}
