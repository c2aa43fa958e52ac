package dev.featwright;

/** Where an {@link Operator} looks from the current period. */
public enum Direction {
    /** Sees the current period and those before it. */
    BACKWARD,
    /** Sees the future, so its features are labels. They are NULL until their window has ended. */
    FORWARD
}
