package dev.featwright.samples.benchmarks.shape;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.SplittableRandom;

/** Eight cheap features under a dense integer key. */
@FeatureSet(key = "order_id", source = "raw_orders")
public record Order(
        long orderId,
        long customerId,
        double grossAmount,
        double discountAmount,
        double shippingFee,
        int orderToShipDays) {

    /** A made-up order. Each revision has another amount. */
    public static Order numbered(long id, int revision) {
        SplittableRandom random = new SplittableRandom(id);
        return new Order(
                id,
                random.nextLong(50_000),
                random.nextInt(2_000, 50_000) / 100.0 + revision,
                random.nextInt(4) * 5,
                random.nextInt(3) * 4.5,
                random.nextInt(8));
    }

    @Feature
    public double netRevenue() {
        return grossAmount - discountAmount + shippingFee;
    }

    @Feature
    public double discountRate() {
        return discountAmount / grossAmount;
    }

    @Feature
    public double shippingShare() {
        return shippingFee / netRevenue();
    }

    @Feature
    public int customerBucket() {
        return (int) (customerId % 16);
    }

    @Feature
    public boolean discounted() {
        return discountAmount > 0;
    }

    @Feature
    public boolean freeShipping() {
        return shippingFee == 0;
    }

    @Feature
    public boolean slowFulfillment() {
        return orderToShipDays > 3;
    }

    @Feature
    public boolean highValueOrder() {
        return grossAmount >= 250;
    }

    public static Order read(ResultSet source) throws SQLException {
        return new Order(
                source.getLong(1),
                source.getLong(2),
                source.getDouble(3),
                source.getDouble(4),
                source.getDouble(5),
                source.getInt(6));
    }

    public static OrderFeatures readFeatures(ResultSet row) throws SQLException {
        return new OrderFeatures(
                row.getLong(1),
                row.getDouble(2),
                row.getDouble(3),
                row.getDouble(4),
                row.getInt(5),
                row.getBoolean(6),
                row.getBoolean(7),
                row.getBoolean(8),
                row.getBoolean(9));
    }

    public static Order parse(String[] fields) {
        return new Order(
                Long.parseLong(fields[0]),
                Long.parseLong(fields[1]),
                Double.parseDouble(fields[2]),
                Double.parseDouble(fields[3]),
                Double.parseDouble(fields[4]),
                Integer.parseInt(fields[5]));
    }

    public void bind(PreparedStatement write) throws SQLException {
        write.setLong(1, orderId);
        write.setDouble(2, netRevenue());
        write.setDouble(3, discountRate());
        write.setDouble(4, shippingShare());
        write.setInt(5, customerBucket());
        write.setBoolean(6, discounted());
        write.setBoolean(7, freeShipping());
        write.setBoolean(8, slowFulfillment());
        write.setBoolean(9, highValueOrder());
    }
}
