package dev.featwright.samples.retail;

import dev.featwright.Feature;
import dev.featwright.FeatureColumn;
import dev.featwright.FeatureIndex;
import dev.featwright.FeatureSet;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** One product on one invoice. Each line has its own id, since a product may appear twice on an invoice. */
@FeatureSet(key = "line_id", source = "raw_invoice_lines", indexes = @FeatureIndex("customer_id"))
public record InvoiceLine(
        long lineId,
        @Feature String invoiceNo,
        @Feature String stockCode,
        @Nullable String description,
        int quantity,
        @Feature LocalDateTime invoicedAt,
        BigDecimal unitPrice,
        @Feature @Nullable Long customerId,
        String country) {

    /** Quantity times unit price, exactly. Some prices are tenths of a penny. */
    @Feature
    @FeatureColumn(precision = 22, scale = 3)
    BigDecimal lineTotal() {
        return unitPrice.multiply(BigDecimal.valueOf(quantity));
    }

    /** The invoice cancels an earlier one. */
    @Feature
    boolean cancellation() {
        return invoiceNo.startsWith("C");
    }

    /** The quantity is negative: goods came back, or were written off. */
    @Feature
    boolean returned() {
        return quantity < 0;
    }

    /** The buyer is not a known customer. */
    @Feature
    boolean guest() {
        return customerId == null;
    }

    @Feature
    boolean described() {
        return description != null;
    }

    @Feature
    boolean exported() {
        return !country.equalsIgnoreCase("United Kingdom");
    }

    @Feature
    int hourOfDay() {
        return invoicedAt.getHour();
    }

    @Feature
    DayOfWeek weekday() {
        return invoicedAt.getDayOfWeek();
    }
}
