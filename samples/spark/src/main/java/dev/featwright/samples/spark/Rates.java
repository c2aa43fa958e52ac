package dev.featwright.samples.spark;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;

/** Made-up exchange rates. Like most collaborators it is not serialisable: each task loads its own. */
public final class Rates {

    private final Map<String, BigDecimal> euros;

    private Rates(Map<String, BigDecimal> euros) {
        this.euros = euros;
    }

    public static Rates load() {
        return new Rates(Map.of("EUR", BigDecimal.ONE, "GBP", new BigDecimal("1.15"), "USD", new BigDecimal("0.92")));
    }

    BigDecimal toEuros(BigDecimal amount, String currency) {
        BigDecimal rate = euros.get(currency);
        if (rate == null) {
            throw new IllegalArgumentException("no rate for " + currency);
        }
        return amount.multiply(rate).setScale(2, RoundingMode.HALF_EVEN);
    }
}
