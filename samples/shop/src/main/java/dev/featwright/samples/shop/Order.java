package dev.featwright.samples.shop;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import java.math.BigDecimal;
import java.time.LocalDate;

/** One order, from the shop's export or from a live event. Its table is the log of all orders. */
@FeatureSet(key = "order_id")
public record Order(
        long orderId, @Feature long customerId, @Feature LocalDate placedOn, int quantity, BigDecimal price) {

    /** What the customer paid. */
    @Feature
    @FeatureColumn(precision = 12, scale = 2)
    BigDecimal total() {
        return price.multiply(BigDecimal.valueOf(quantity));
    }
}
