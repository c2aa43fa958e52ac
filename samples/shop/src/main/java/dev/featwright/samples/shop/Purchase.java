package dev.featwright.samples.shop;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import java.math.BigDecimal;
import java.time.LocalDate;

/** An order, merged once into its customer's running totals. */
@FeatureSet(key = "customer_id", eventId = "order_id", table = "customer_totals")
public record Purchase(long orderId, long customerId, LocalDate placedOn, int quantity, BigDecimal price) {

    @Feature(merge = Merge.SUM)
    long orders() {
        return 1;
    }

    @Feature(merge = Merge.SUM)
    @FeatureColumn(precision = 14, scale = 2)
    BigDecimal spent() {
        return price.multiply(BigDecimal.valueOf(quantity));
    }

    @Feature(merge = Merge.MAX)
    LocalDate lastOrder() {
        return placedOn;
    }
}
