package dev.featwright;

/** Which cells a {@link Pivot}'s cell is divided by. */
public enum Ratios {
    /** Each that sets one or more of its pivots to "any". */
    ALL,
    /** The one that sets all of them to "any". */
    GRAND_TOTAL,
    /** No ratios. */
    NONE
}
