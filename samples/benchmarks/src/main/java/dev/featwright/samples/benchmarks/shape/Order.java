package dev.featwright.samples.benchmarks.shape;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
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
}
