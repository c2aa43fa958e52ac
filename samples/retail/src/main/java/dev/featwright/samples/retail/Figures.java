package dev.featwright.samples.retail;

import java.math.BigDecimal;
import java.util.Locale;

/** Lines of a label and a number, which align. */
final class Figures {

    private Figures() {}

    static String count(String label, long count) {
        return String.format(Locale.ROOT, "%-28s%,16d\n", label, count);
    }

    static String amount(String label, BigDecimal amount) {
        return String.format(Locale.ROOT, "%-28s%,16.3f\n", label, amount);
    }
}
