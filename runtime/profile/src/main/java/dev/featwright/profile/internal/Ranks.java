package dev.featwright.profile.internal;

import dev.featwright.profile.ColumnProfile.Quartiles;
import dev.featwright.profile.Histogram;
import dev.featwright.profile.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A column's values in order, or those that a sketch has kept of them, each with how many it stands for. */
final class Ranks {

    private static final int BINS = 20;

    /** A closer look pays where the middle 98% take up no more than one part in this many of the range. */
    private static final BigDecimal LEAST_ZOOM = BigDecimal.valueOf(3);

    private final Axis axis;
    private final long[] keys;
    private final long[] upTo;
    private final long count;
    private final boolean exact;

    /**
     * @param keys ascending, and each once
     * @param upTo for each key, how many values are no greater
     */
    Ranks(Axis axis, long[] keys, long[] upTo, boolean exact) {
        this.axis = axis;
        this.keys = keys;
        this.upTo = upTo;
        this.count = upTo[upTo.length - 1];
        this.exact = exact;
    }

    Quartiles quartiles() {
        return new Quartiles(quartile(1), quartile(2), quartile(3), exact);
    }

    private Value quartile(int which) {
        long quarters = (count - 1) * which;
        BigDecimal lower = axis.number(keys[at(quarters / 4)]);
        BigDecimal upper = axis.number(keys[at((quarters + 3) / 4)]);
        return axis.value(lower.add(upper.subtract(lower).multiply(BigDecimal.valueOf(quarters % 4 * 25, 2))));
    }

    Histogram histogram() {
        return histogram(0, keys.length - 1);
    }

    Optional<Histogram> zoomedHistogram() {
        int first = at(count / 100);
        int last = at(count - 1 - count / 100);
        boolean pays = first < last && span(first, last).multiply(LEAST_ZOOM).compareTo(span(0, keys.length - 1)) <= 0;
        return pays ? Optional.of(histogram(first, last)) : Optional.empty();
    }

    private Histogram histogram(int first, int last) {
        BigDecimal from = axis.number(keys[first]);
        BigDecimal span = span(first, last);
        // No bin of times can be narrower than their microsecond.
        boolean whole = Arrays.stream(keys).allMatch(axis::isWhole)
                || (axis.holdsLongs() && span.compareTo(BigDecimal.valueOf(BINS)) < 0);
        BigDecimal width = whole
                ? span.add(BigDecimal.ONE).divide(BigDecimal.valueOf(BINS), 0, RoundingMode.CEILING)
                : span.divide(BigDecimal.valueOf(BINS));
        int bins = whole ? span.divideToIntegralValue(width).intValue() + 1 : first == last ? 1 : BINS;
        long below = countBelow(keys[first]);
        long counted = below;
        List<Long> counts = new ArrayList<>(bins);
        for (int bin = 1; bin <= bins; bin++) {
            long through = bin == bins
                    ? upTo[last]
                    : countBelow(axis.ceiling(from.add(width.multiply(BigDecimal.valueOf(bin)))));
            counts.add(through - counted);
            counted = through;
        }
        return new Histogram(
                axis.value(from),
                axis.value(from.add(span)),
                width,
                whole,
                List.copyOf(counts),
                below,
                count - counted,
                exact);
    }

    private BigDecimal span(int first, int last) {
        return axis.number(keys[last]).subtract(axis.number(keys[first]));
    }

    /** Where the value is that has this many before it. */
    private int at(long rank) {
        return firstAtLeast(upTo, rank + 1);
    }

    private long countBelow(long key) {
        int at = firstAtLeast(keys, key);
        return at == 0 ? 0 : upTo[at - 1];
    }

    private static int firstAtLeast(long[] ascending, long wanted) {
        int found = Arrays.binarySearch(ascending, wanted);
        return found < 0 ? -found - 1 : found;
    }
}
