package dev.featwright.samples.spring;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import java.math.BigDecimal;

/** An order of the shop. */
@FeatureSet(key = "order_id", source = "orders")
public record Order(long orderId, String currency, long grossCents, long discountCents, long shippingCents) {

    /** What the customer paid, in euros. */
    @Feature
    @FeatureColumn(precision = 12, scale = 2)
    BigDecimal revenue(ExchangeRates rates) {
        return rates.toEuros(grossCents - discountCents + shippingCents, currency);
    }

    /** The share of the price that was waived. Null where there was no price. */
    @Feature
    Double discountRate() {
        return (double) discountCents / grossCents;
    }

    /** Whether shipping cost nothing. Null in a row that release 1 stored, until a run has redone it. */
    @Feature
    Boolean freeShipping() {
        return shippingCents == 0;
    }
}
