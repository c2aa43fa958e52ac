package dev.featwright.profile;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Counts in 20 bins of equal width. Whole numbers and dates get bins of whole width, and so may have fewer.
 *
 * @param whole whether every value is a whole number or a date, or all are times within 20 microseconds
 * @param below how many values are less than {@code from}
 * @param above how many are greater than {@code to}
 */
public record Histogram(
        Value from,
        Value to,
        BigDecimal width,
        boolean whole,
        List<Long> counts,
        long below,
        long above,
        boolean exact) {

    /** The values from {@code from} up to {@code to}, which is included in the last bin and in bins of whole numbers. */
    public record Bin(Value from, Value to, long count) {}

    /** From the lowest to the highest. */
    public List<Bin> bins() {
        return IntStream.range(0, counts.size()).mapToObj(this::bin).toList();
    }

    private Bin bin(int index) {
        BigDecimal start = from.number().add(width.multiply(BigDecimal.valueOf(index)));
        BigDecimal end = start.add(whole ? width.subtract(BigDecimal.ONE) : width);
        return new Bin(new Value(start, from.type()), new Value(end.min(to.number()), from.type()), counts.get(index));
    }
}
