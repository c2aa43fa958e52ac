package dev.featwright.runtime.internal.db;

import dev.featwright.runtime.data.Column;
import java.util.function.Predicate;

/**
 * A column as the catalogue describes it.
 *
 * @param type as SQL spells it
 * @param holds whether it keeps every value of a feature set's column exactly
 * @param comparesExactly false where its collation takes different texts for equal
 * @param required whether it is NOT NULL
 * @param hasDefault whether the database fills it when an insert leaves it out
 */
public record StoredColumn(
        String name,
        String type,
        Predicate<Column> holds,
        boolean comparesExactly,
        boolean required,
        boolean hasDefault) {}
