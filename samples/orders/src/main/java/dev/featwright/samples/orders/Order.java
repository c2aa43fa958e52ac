package dev.featwright.samples.orders;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;

@FeatureSet(key = "order_id", source = "SELECT * FROM raw_orders ORDER BY order_id")
public record Order(
        long orderId,
        long customerId,
        double grossAmount,
        double discountAmount,
        double shippingFee,
        int orderToShipDays) {

    /** What the customer paid. */
    @Feature
    double netRevenue() {
        return grossAmount - discountAmount + shippingFee;
    }

    @Feature
    double discountRate() {
        return discountAmount / grossAmount;
    }

    @Feature
    boolean freeShipping() {
        return shippingFee == 0;
    }

    @Feature
    boolean slowFulfillment() {
        return orderToShipDays > 3;
    }
}
