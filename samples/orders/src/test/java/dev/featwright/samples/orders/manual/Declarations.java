package dev.featwright.samples.orders.manual;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureIndex;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;

/** The feature sets that the manual shows. */
final class Declarations {

    private Declarations() {}

    record FxRates(Map<String, BigDecimal> perUnit) {}

    record Size(int width, int height) {}

    @FeatureSet(
            key = {"shop", "sku"},
            source = "products",
            indexes = @FeatureIndex("euros"))
    record Product(
            String shop,

            @FeatureColumn(source = "Article No", length = 20)
            String sku,

            @Feature String currency,
            BigDecimal price,
            int side) {

        /** The price in euros. */
        @Feature
        @FeatureColumn(precision = 12, scale = 4)
        BigDecimal euros(FxRates fx) {
            return price.multiply(fx.perUnit().get(currency));
        }

        @Feature
        Size box() {
            return new Size(side + 2, side + 4);
        }
    }

    @FeatureSet(key = "customer_id", updatedAt = "changed_at", source = "customers")
    record Customer(
            long customerId, Instant changedAt, @Feature String tier) {}

    @FeatureSet(key = "account", eventTime = "day", source = "balances")
    record Balance(String account, LocalDate day, @Feature long cents) {}

    @FeatureSet(key = "customer_id", eventId = "payment_id", source = "payments")
    record Payment(long paymentId, long customerId, long cents) {

        @Feature(merge = Merge.SUM)
        long totalCents() {
            return cents;
        }

        @Feature(merge = Merge.MEAN)
        double meanCents() {
            return (double) cents;
        }

        @Feature(merge = Merge.SUM)
        long payments() {
            return 1;
        }
    }
}
