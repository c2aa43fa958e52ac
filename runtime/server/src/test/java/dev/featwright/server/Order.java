package dev.featwright.server;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import java.math.BigDecimal;

/** An order of the shop. */
@FeatureSet(key = "order_id")
record Order(long orderId, int quantity, BigDecimal price) {

    /** What the customer paid. */
    @Feature
    BigDecimal total() {
        return price.multiply(BigDecimal.valueOf(quantity));
    }

    @Feature
    int perHundred() {
        return 100 / quantity;
    }

    static String event(long id, int quantity) {
        return "{\"order_id\":" + id + ",\"quantity\":" + quantity + ",\"price\":2.5}";
    }
}
