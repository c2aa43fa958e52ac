package dev.featwright.runtime;

/** What a run does with the rows that it has computed. */
public enum Write {
    /** The default: adds new keys, and updates stored rows that differ. */
    UPSERT,
    /** Adds rows. A key that is already stored is an error. */
    INSERT,
    /** Replaces the table's rows with the whole source, in one transaction. */
    OVERWRITE
}
