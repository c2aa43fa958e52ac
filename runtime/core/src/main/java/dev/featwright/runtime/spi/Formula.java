package dev.featwright.runtime.spi;

import dev.featwright.Merge;
import dev.featwright.runtime.data.Column;
import java.util.Optional;

/**
 * How one feature column is made.
 *
 * @param method the record's method that computes it
 * @param state the column that holds what a merge must remember beside the value, if it needs one
 */
public record Formula(String method, Column column, int version, Merge merge, Optional<String> state) {

    /** A feature of version 0, which keeps the last value. */
    public static Formula of(String method, Column column) {
        return new Formula(method, column, 0, Merge.LAST, Optional.empty());
    }

    /** The same with a description. */
    public Formula describedAs(String text) {
        return new Formula(method, column.describedAs(text), version, merge, state);
    }

    /** The same with a version that was raised by hand. */
    public Formula atVersion(int number) {
        return new Formula(method, column, number, merge, state);
    }

    /** The same with a merge that needs no state. */
    public Formula mergedBy(Merge how) {
        return new Formula(method, column, version, how, state);
    }

    /** The same with a merge that keeps its state in a further column. */
    public Formula mergedBy(Merge how, String stateColumn) {
        return new Formula(method, column, version, how, Optional.of(stateColumn));
    }
}
