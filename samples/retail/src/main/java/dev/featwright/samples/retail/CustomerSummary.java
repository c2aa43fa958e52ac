package dev.featwright.samples.retail;

import static dev.featwright.samples.retail.Figures.amount;
import static dev.featwright.samples.retail.Figures.count;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Figures over all customers' totals, and the customer who spent most. */
final class CustomerSummary {

    private long customers;
    private long lines;
    private BigDecimal total = BigDecimal.ZERO;
    private @Nullable PurchaseFeatures best;

    static CustomerSummary of(PurchaseFeatureDao dao) {
        CustomerSummary summary = new CustomerSummary();
        try (Stream<PurchaseFeatures> stored = dao.stream()) {
            stored.forEach(summary::add);
        }
        return summary;
    }

    private void add(PurchaseFeatures customer) {
        customers++;
        lines += customer.lineCount();
        total = total.add(customer.total());
        if (best == null || customer.total().compareTo(best.total()) > 0) {
            best = customer;
        }
    }

    @Override
    public String toString() {
        return count("Customers", customers)
                + count("  their lines", lines)
                + amount("  their total", total)
                + (best == null ? "" : describe(best));
    }

    private static String describe(PurchaseFeatures customer) {
        return String.format(
                Locale.ROOT,
                "\nBest customer, %d: %,.3f in %,d lines, %,.2f on average, from %s to %s\n",
                customer.customerId(),
                customer.total(),
                customer.lineCount(),
                customer.meanLineTotal(),
                customer.firstPurchase().toLocalDate(),
                customer.lastPurchase().toLocalDate());
    }
}
