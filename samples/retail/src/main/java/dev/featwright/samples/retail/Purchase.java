package dev.featwright.samples.retail;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import java.math.BigDecimal;
import java.time.LocalDateTime;

/** An invoice line of a known customer. Each is merged once into that customer's running totals. */
@FeatureSet(
        key = "customer_id",
        eventId = "line_id",
        table = "customer_totals",
        source = "SELECT * FROM raw_invoice_lines WHERE customer_id IS NOT NULL")
public record Purchase(long lineId, long customerId, int quantity, BigDecimal unitPrice, LocalDateTime invoicedAt) {

    /** What the customer has spent, less what was returned. */
    @Feature(merge = Merge.SUM)
    @FeatureColumn(precision = 28, scale = 3)
    BigDecimal total() {
        return unitPrice.multiply(BigDecimal.valueOf(quantity));
    }

    @Feature(merge = Merge.SUM)
    long lineCount() {
        return 1;
    }

    @Feature(merge = Merge.MEAN)
    double meanLineTotal() {
        return total().doubleValue();
    }

    /** FIRST would go by the line's id, which need not follow its time. */
    @Feature(merge = Merge.MIN)
    LocalDateTime firstPurchase() {
        return invoicedAt;
    }

    @Feature(merge = Merge.MAX)
    LocalDateTime lastPurchase() {
        return invoicedAt;
    }
}
