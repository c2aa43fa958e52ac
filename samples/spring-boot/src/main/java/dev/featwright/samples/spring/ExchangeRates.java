package dev.featwright.samples.spring;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Map;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.Assert;

/** The shop's fixed rates. A run sees no change in them, so raise the {@code version} of the features that use them. */
@ConfigurationProperties("orders.rates")
public record ExchangeRates(Map<String, BigDecimal> euros) {

    public BigDecimal toEuros(long cents, String currency) {
        BigDecimal rate = euros.get(currency);
        Assert.notNull(rate, () -> "There is no rate for " + currency);
        return BigDecimal.valueOf(cents, 2).multiply(rate).setScale(2, RoundingMode.HALF_EVEN);
    }
}
