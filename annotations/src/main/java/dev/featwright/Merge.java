package dev.featwright;

/**
 * How the values of many source rows with one key become the stored value. NULLs are skipped. A set merges if it has an
 * {@link FeatureSet#eventId() eventId}, or a feature with any merge but {@link #LAST}.
 */
public enum Merge {
    /** The value of the event with the greatest id. */
    LAST,
    /** The value of the event with the least id. */
    FIRST,
    /** The exact sum of numbers or durations. One that the column cannot hold is an error. */
    SUM,
    /** The mean of all values so far, for a float, a double or a decimal. */
    MEAN,
    /** The least number, time or text. */
    MIN,
    /** The greatest number, time or text. */
    MAX
}
