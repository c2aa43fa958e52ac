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

    public static Formula of(String method, Column column) {
        return new Formula(method, column, 0, Merge.LAST, Optional.empty());
    }

    public Formula describedAs(String text) {
        return new Formula(method, column.describedAs(text), version, merge, state);
    }

    public Formula atVersion(int number) {
        return new Formula(method, column, number, merge, state);
    }

    public Formula mergedBy(Merge how) {
        return new Formula(method, column, version, how, state);
    }

    public Formula mergedBy(Merge how, String stateColumn) {
        return new Formula(method, column, version, how, Optional.of(stateColumn));
    }
}
