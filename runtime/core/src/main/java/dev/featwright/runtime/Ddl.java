package dev.featwright.runtime;

/** Which changes a run may make to the schema. It only ever adds tables, columns and indexes. */
public enum Ddl {
    /** The default: creates a missing table, and adds what an existing one lacks. */
    AUTO,
    /** Creates a missing table, and never alters one. */
    CREATE_ONLY,
    /** Adds to an existing table, and never creates one. */
    ALTER_ONLY,
    /** Changes nothing, and so needs only the rights to read and write rows. */
    NONE
}
