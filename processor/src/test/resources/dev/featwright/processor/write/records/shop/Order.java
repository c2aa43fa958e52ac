package shop;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;

@FeatureSet(key = "order_id", source = "SELECT * FROM raw_orders")
public record Order(long orderId, double grossAmount, double discountAmount, double shippingFee, int orderToShipDays) {

    /** What the customer paid. */
    @Feature double netRevenue() { return grossAmount - discountAmount + shippingFee; }
    @Feature double discountRate() { return discountAmount / grossAmount; }
    @Feature boolean freeShipping() { return shippingFee == 0; }
    @Feature boolean slowFulfillment() { return orderToShipDays > 3; }
    @Feature String size() { return grossAmount < 50 ? "small" : "large"; }
}
