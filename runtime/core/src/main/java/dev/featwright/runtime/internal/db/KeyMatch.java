package dev.featwright.runtime.internal.db;

/** How far SQL agrees with Java on whether a source's key is a stored key. Worst first. */
public enum KeyMatch {
    /** SQL might take two different keys for equal, or refuse to compare them. */
    NONE,
    /** Keys that SQL takes for equal are, but one key can be spelled in ways that it takes for different. */
    PARTIAL,
    EXACT
}
