package dev.featwright.samples.benchmarks.db;

/** The kinds of column that the shapes use. */
public enum Type {
    LONG,
    INT,
    DOUBLE,
    BOOLEAN,
    MONEY,
    TIMESTAMP,
    TEXT,
    /** Text that is compared by its bytes, which is the fastest way. */
    EXACT_TEXT;

    public Column named(String name) {
        return new Column(name, this);
    }
}
