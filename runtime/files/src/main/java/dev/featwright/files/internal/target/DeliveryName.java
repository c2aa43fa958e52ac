package dev.featwright.files.internal.target;

import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The name of a file in an appending target, less its ending: {@code order_features-000000002-changes-5f0c9a1e}.
 *
 * @param series drawn for each full delivery and kept by the changes after it, so no other writer has the same name
 */
record DeliveryName(String table, long number, boolean full, String series) {

    private static final Pattern FORM = Pattern.compile("(.*)-(\\d{9,18})-(full|changes)-([0-9a-f]{8})(\\..*)?");
    private static final int SERIES_LENGTH = 8;

    static Optional<DeliveryName> parse(String name) {
        Matcher parts = FORM.matcher(name);
        return parts.matches()
                ? Optional.of(new DeliveryName(
                        parts.group(1),
                        Long.parseLong(parts.group(2)),
                        parts.group(3).equals("full"),
                        parts.group(4)))
                : Optional.empty();
    }

    /** A table's name as part of a file's, which must not look hidden. */
    static String safe(String table) {
        return table.replaceAll("[^A-Za-z0-9_.]", "_").replaceFirst("^[_.]", "t$0");
    }

    static DeliveryName startSeries(String table, long number) {
        return new DeliveryName(
                table, number, true, UUID.randomUUID().toString().substring(0, SERIES_LENGTH));
    }

    DeliveryName next() {
        return new DeliveryName(table, number + 1, false, series);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%s-%09d-%s-%s", table, number, full ? "full" : "changes", series);
    }
}
