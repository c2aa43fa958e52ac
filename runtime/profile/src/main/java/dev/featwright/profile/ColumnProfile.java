package dev.featwright.profile;

import dev.featwright.runtime.data.Column;
import java.util.List;
import java.util.Optional;

/**
 * The statistics of one column. One is empty if it was not asked for, does not suit the type, or has no values to go by.
 * Counts, means and ranges always take in every value. The others say whether they are exact.
 *
 * @param count how many values are not NULL
 * @param subject what the mean, the range, the quartiles and the histograms are of
 * @param mean of a flag, the share that is true
 * @param standardDeviation that of a sample, so it needs two values
 * @param zoomedHistogram from the 1st to the 99th percentile, where far outliers leave most of the histogram empty
 * @param dimensions how many numbers an embedding has
 */
public record ColumnProfile(
        Column column,
        long count,
        long nulls,
        Subject subject,
        Optional<Value> mean,
        Optional<Value> standardDeviation,
        Optional<Range> range,
        Optional<Quartiles> quartiles,
        Optional<Histogram> histogram,
        Optional<Histogram> zoomedHistogram,
        Optional<Distinct> distinct,
        Optional<FrequentValues> frequentValues,
        Optional<Range> dimensions) {

    /** What a figure measures. */
    public enum Subject {
        VALUE,
        /** The code points of text, or the bytes of a binary value. */
        LENGTH,
        /** The Euclidean length of an embedding. */
        NORM
    }

    /** The least and the greatest value. */
    public record Range(Value minimum, Value maximum) {}

    /** Interpolated between the two nearest values, as by SQL's {@code percentile_cont} and by pandas. */
    public record Quartiles(Value lower, Value median, Value upper, boolean exact) {}

    /** How many different values there are. */
    public record Distinct(long count, boolean exact) {}

    /**
     * Up to 10 values, the most frequent first.
     *
     * @param exact if not, each value occurs at least as often as it says, and those that do not stand out are missing
     */
    public record FrequentValues(List<Frequency> values, boolean exact) {}

    /** A value as text, and how often it occurs. */
    public record Frequency(String value, long count) {}

    /** The column's name. */
    public String name() {
        return column.name();
    }
}
