package dev.featwright.runtime.internal.db;

/** One reason why an existing table cannot be a feature table. */
public sealed interface Misfit {

    String reason();

    /** The column at {@code index} of the feature set has another type or collation in the table. */
    record WrongColumn(int index, StoredColumn stored, String reason) implements Misfit {}

    /** A column that the feature set does not write takes no NULL and has no default. */
    record RequiredExtra(StoredColumn stored, String reason) implements Misfit {}

    record ExtraUnique(StoredIndex index, String reason) implements Misfit {}

    record NoUniqueKey(String reason) implements Misfit {}

    record NoTransactions(String reason) implements Misfit {}
}
