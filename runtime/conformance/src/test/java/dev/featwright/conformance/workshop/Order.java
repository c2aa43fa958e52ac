package dev.featwright.conformance.workshop;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;

@FeatureSet(key = "order_id", source = "SELECT * FROM raw_orders ORDER BY order_id")
public record Order(
        long orderId,
        long customerId,
        double grossAmount,
        double discountAmount,
        double shippingFee,
        int orderToShipDays) {

    /** Creates the source, with no rows and no key. */
    public static void createSource(Db db) {
        db.execute("""
                CREATE TABLE raw_orders (order_id BIGINT, customer_id BIGINT, gross_amount DOUBLE PRECISION,
                  discount_amount DOUBLE PRECISION, shipping_fee DOUBLE PRECISION, order_to_ship_days INTEGER)""");
    }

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
