package dev.featwright.samples.orders;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;

/** {@link Order} after an edit that adds a feature. It has another name only so that one program can hold both. */
@FeatureSet(key = "order_id", table = "order_features", source = "SELECT * FROM raw_orders ORDER BY order_id")
public record OrderV2(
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

    @Feature
    boolean highValueOrder() {
        return grossAmount >= 250;
    }
}
