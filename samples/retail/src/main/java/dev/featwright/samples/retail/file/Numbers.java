package dev.featwright.samples.retail.file;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers exactly. Each method throws an {@link IllegalArgumentException} that gives the cause.
 *
 * @param mark null if the user did not name one
 */
record Numbers(@Nullable DecimalMark mark, char separator) {

    private static final Pattern PLAIN_WHOLE = Pattern.compile("-?\\d{1,18}");
    private static final Pattern POUND_SIGN = Pattern.compile("\\h*£\\h*");
    private static final Pattern BEFORE_EXPONENT = Pattern.compile("[eE](?=[-+]?\\d{1,2}$)");
    private static final BigDecimal PRICE_LIMIT = BigDecimal.TEN.pow(9);

    long whole(String text) {
        if (PLAIN_WHOLE.matcher(text).matches()) {
            return Long.parseLong(text);
        }
        try {
            return number(text, mark).longValueExact();
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException("is not a whole number of at most 18 digits", e);
        }
    }

    int quantity(String text) {
        long quantity = whole(text);
        if (quantity != (int) quantity) {
            throw new IllegalArgumentException("is too large for a quantity");
        }
        return (int) quantity;
    }

    BigDecimal price(String text) {
        // A program that separates fields with commas writes decimals with a point.
        DecimalMark known = mark == null && separator == ',' && !text.contains(",") ? DecimalMark.POINT : mark;
        String[] parts = BEFORE_EXPONENT.split(POUND_SIGN.matcher(text).replaceFirst(""), -1);
        BigDecimal price = number(parts[0], known).scaleByPowerOfTen(parts.length > 1 ? Integer.parseInt(parts[1]) : 0);
        if (price.stripTrailingZeros().scale() > 3 || price.abs().compareTo(PRICE_LIMIT) >= 0) {
            throw new IllegalArgumentException("does not fit a price, which has at most 9 digits and 3 decimals");
        }
        return price.setScale(3, RoundingMode.UNNECESSARY);
    }

    private static BigDecimal number(String text, @Nullable DecimalMark known) {
        String signed = text.replace('\u2212', '-');
        List<BigDecimal> readings = (known == null ? Stream.of(DecimalMark.values()) : Stream.of(known))
                .flatMap(each -> each.read(signed).stream())
                .distinct()
                .toList();
        if (readings.isEmpty()) {
            throw new IllegalArgumentException(
                    "is not a number such as " + (known == DecimalMark.COMMA ? "12 or -2,55" : "12 or -2.55"));
        }
        if (readings.size() > 1) {
            throw new IllegalArgumentException(
                    "has a mark that could start decimals or group thousands. Give --decimal-mark point or comma");
        }
        return readings.get(0);
    }
}
