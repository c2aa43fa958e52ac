package dev.featwright;

/** How the values of a {@link Measure} in one period become one. Without any the result is NULL, but for COUNT. */
public enum Aggregate {
    /** The total. */
    SUM,
    /** The greatest number, the latest date, or whether a flag was ever true. */
    MAX,
    /** The least number, or the earliest date. */
    MIN,
    /** The mean. */
    AVG,
    /** How many values there are. */
    COUNT,
    /** How many different values there are. */
    DISTINCT
}
