package dev.featwright.samples.retail;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Figures over the stored features. They are added up in Java, since SQLite sums decimals in floating point. */
final class Totals {

    private final Set<String> stockCodes = new HashSet<>();
    private final Set<Long> customers = new HashSet<>();
    private BigDecimal revenue = BigDecimal.ZERO;
    private BigDecimal customerRevenue = BigDecimal.ZERO;
    private long lines;
    private long beforeDecember;
    private long returned;
    private long cancellations;
    private long guests;
    private long undescribed;
    private long exported;
    private long beforeNoon;

    static Totals of(InvoiceLineFeatureDao dao) {
        Totals totals = new Totals();
        try (Stream<InvoiceLineFeatures> stored = dao.stream()) {
            stored.forEach(totals::add);
        }
        return totals;
    }

    private void add(InvoiceLineFeatures line) {
        lines++;
        beforeDecember += line.invoicedAt().isBefore(RetailStory.DECEMBER_2011) ? 1 : 0;
        returned += line.returned() ? 1 : 0;
        cancellations += line.cancellation() ? 1 : 0;
        guests += line.guest() ? 1 : 0;
        undescribed += line.described() ? 0 : 1;
        exported += line.exported() ? 1 : 0;
        beforeNoon += line.hourOfDay() < 12 ? 1 : 0;
        revenue = revenue.add(line.lineTotal());
        stockCodes.add(line.stockCode());
        Long customer = line.customerId();
        if (customer != null) {
            customers.add(customer);
            customerRevenue = customerRevenue.add(line.lineTotal());
        }
    }

    @Override
    public String toString() {
        long codesIgnoringCase = stockCodes.stream()
                .map(code -> code.toUpperCase(Locale.ROOT))
                .distinct()
                .count();
        return count("Lines", lines)
                + count("  before December 2011", beforeDecember)
                + count("  with a negative quantity", returned)
                + count("  on a cancellation", cancellations)
                + count("  without a customer", guests)
                + count("  without a description", undescribed)
                + count("  exported", exported)
                + count("  before noon", beforeNoon)
                + count("Stock codes", stockCodes.size())
                + count("  ignoring case", codesIgnoringCase)
                + count("Customers", customers.size())
                + amount("Revenue", revenue)
                + amount("  from customers", customerRevenue);
    }

    private static String count(String label, long count) {
        return String.format(Locale.ROOT, "%-28s%,16d\n", label, count);
    }

    private static String amount(String label, BigDecimal amount) {
        return String.format(Locale.ROOT, "%-28s%,16.3f\n", label, amount);
    }
}
