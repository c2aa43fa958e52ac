package dev.featwright.processor.read.query;

/** A column of a table or of a query. */
public record SourceColumn(String name, SqlType type, Nulls nulls) {

    public enum Nulls {
        /** It is NOT NULL, or nothing shows that it can be NULL. */
        NOT_SEEN,
        /** It stays NOT NULL even where it is declared again without those words. */
        PRIMARY_KEY,
        DECLARED,
        BY_OUTER_JOIN
    }

    /** One of which only the name is known. */
    static SourceColumn called(String name) {
        return new SourceColumn(name, SqlType.UNKNOWN, Nulls.NOT_SEEN);
    }

    public SourceColumn renamed(String other) {
        return new SourceColumn(other, type, nulls);
    }

    public SourceColumn with(Nulls other) {
        return new SourceColumn(name, type, other);
    }

    public boolean canBeNull() {
        return nulls == Nulls.DECLARED || nulls == Nulls.BY_OUTER_JOIN;
    }

    public boolean isCalled(String other) {
        return name.equalsIgnoreCase(other);
    }
}
