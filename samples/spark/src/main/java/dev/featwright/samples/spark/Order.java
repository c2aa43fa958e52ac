package dev.featwright.samples.spark;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import java.math.BigDecimal;
import java.time.Instant;

/** An order in the customer's currency. */
@FeatureSet(key = "order_id", updatedAt = "changed_at")
public record Order(long orderId, Instant changedAt, String currency, BigDecimal grossAmount, BigDecimal discount) {

    /** What the customer paid, in euros. */
    @Feature
    @FeatureColumn(precision = 12, scale = 2)
    BigDecimal netEuros(Rates rates) {
        return rates.toEuros(grossAmount.subtract(discount), currency);
    }

    @Feature
    boolean discounted() {
        return discount.signum() > 0;
    }
}
