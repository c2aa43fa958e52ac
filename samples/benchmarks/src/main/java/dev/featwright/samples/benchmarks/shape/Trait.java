package dev.featwright.samples.benchmarks.shape;

/** What sets a shape apart, beyond its columns. */
public enum Trait {
    /** The source gives its rows in no order of their key. */
    RANDOM_ORDER,
    /** Each contender has a pool of one. */
    ONE_CONNECTION,
    /** Source rows are events, which never change, and many make one feature row. */
    MERGING
}
