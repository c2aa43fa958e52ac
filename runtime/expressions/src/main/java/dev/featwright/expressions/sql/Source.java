package dev.featwright.expressions.sql;

import dev.featwright.expressions.spec.Field;
import java.util.Optional;

/** Where the facts are read. A field that has no column there is empty. */
interface Source {
    /** What follows FROM. */
    String relation();

    /** The column of a part of the key, or of the time. */
    Optional<String> leadingColumn(Field field);

    /** The column of a measure or a category. */
    Optional<String> valueColumn(Field field);

    /** The number of each fact's period, where Java has checked the facts and worked that out. */
    default Optional<String> periodColumn() {
        return Optional.empty();
    }
}
