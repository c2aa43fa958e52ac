package dev.featwright.conformance.model;

/** How a feature set's code has changed. Each stands for another record on the same table. */
enum Version {
    ORIGINAL,
    /** One feature is computed in another way, which fails for some rows. */
    CHANGED,
    /** The original features, and one more. */
    EXTENDED
}
