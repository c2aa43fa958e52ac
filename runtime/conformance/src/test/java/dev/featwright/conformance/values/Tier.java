package dev.featwright.conformance.values;

/** Declared in the order of the names, which is how a key sorts. */
public enum Tier {
    BRONZE,
    GOLD,
    SILVER
}
