package dev.featwright.samples.spring.release1;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import dev.featwright.samples.spring.ExchangeRates;
import java.math.BigDecimal;

/** The record as release 1 had it. */
@FeatureSet(key = "order_id", source = "orders")
public record Order(long orderId, String currency, long grossCents, long discountCents, long shippingCents) {

    @Feature
    @FeatureColumn(precision = 12, scale = 2)
    BigDecimal revenue(ExchangeRates rates) {
        return rates.toEuros(grossCents - discountCents, currency);
    }

    @Feature
    Double discountRate() {
        return (double) discountCents / grossCents;
    }
}
