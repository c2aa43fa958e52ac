package dev.featwright.conformance.model;

import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;

/**
 * A source row.
 *
 * @param moment when it last changed, in microseconds; no two rows share one
 * @param amount null in a row that no version can read
 */
record Entry(long id, String account, long moment, Long amount, Double weight, BigDecimal price) {
    /** An amount that only the changed features throw on. */
    static final long UNLUCKY = 13;

    /** A text id, whose order is neither that of the numbers nor that of a database's collation. */
    String code() {
        return List.of("a", "B", "á", "Z").get((int) (id % 4)) + id;
    }

    /** The first part of a composite id. */
    int lane() {
        return (int) (id % 3) - 1;
    }

    LocalDateTime changedAt() {
        return LocalDateTime.of(2024, 5, 1, 0, 0).plus(moment, ChronoUnit.MICROS);
    }

    Entry withAmount(Long other) {
        return new Entry(id, account, moment, other, weight, price);
    }

    Entry at(long other) {
        return new Entry(id, account, other, amount, weight, price);
    }

    boolean isBadFor(Version version) {
        return amount == null || (version == Version.CHANGED && amount == UNLUCKY);
    }
}
