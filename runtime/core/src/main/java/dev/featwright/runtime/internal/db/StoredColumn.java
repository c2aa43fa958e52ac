package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Column;
import java.util.function.Predicate;

/**
 * A column as the catalogue describes it.
 *
 * @param type as SQL spells it
 * @param attributes what must follow the type to declare the column again, but for NOT NULL
 * @param holds whether it keeps every value of a feature set's column exactly
 * @param comparesExactly false where its collation takes different texts for equal
 * @param required whether it is NOT NULL
 * @param hasDefault whether the database fills it when an insert leaves it out
 */
public record StoredColumn(
        String name,
        String type,
        String attributes,
        Predicate<Column> holds,
        boolean comparesExactly,
        boolean required,
        boolean hasDefault) {

    /** Stands for the type of a column that the database computes. */
    public static final String GENERATED = "generated";

    public boolean isGenerated() {
        return type.equals(GENERATED);
    }
}
