package dev.featwright.samples.benchmarks.shape;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** {@link Order} after an edit that adds a feature. */
@FeatureSet(key = "order_id", source = "raw_orders")
public record OrderV2(
        long orderId,
        long customerId,
        double grossAmount,
        double discountAmount,
        double shippingFee,
        int orderToShipDays) {

    @Feature
    double netRevenue() {
        return grossAmount - discountAmount + shippingFee;
    }

    @Feature
    double discountRate() {
        return discountAmount / grossAmount;
    }

    @Feature
    double shippingShare() {
        return shippingFee / netRevenue();
    }

    @Feature
    int customerBucket() {
        return (int) (customerId % 16);
    }

    @Feature
    boolean discounted() {
        return discountAmount > 0;
    }

    @Feature
    boolean freeShipping() {
        return shippingFee == 0;
    }

    @Feature
    boolean slowFulfillment() {
        return orderToShipDays > 3;
    }

    @Feature
    boolean highValueOrder() {
        return grossAmount >= 250;
    }

    @Feature
    double amountPerDay() {
        return grossAmount / (orderToShipDays + 1);
    }

    public static double amountPerDayOf(Order order) {
        return order.grossAmount() / (order.orderToShipDays() + 1);
    }

    public static void bind(Order order, PreparedStatement write) throws SQLException {
        order.bind(write);
        write.setDouble(10, amountPerDayOf(order));
    }
}
