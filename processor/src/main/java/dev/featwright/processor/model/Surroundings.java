package dev.featwright.processor.model;

import java.util.List;
import java.util.function.Predicate;

/**
 * What generated code must allow for, beside the feature set itself.
 *
 * @param warnings the compiler's warnings that the user's declarations would cause in it
 * @param packageHas whether the record's package has a class of a simple name, which hides that of {@code java.lang}
 */
public record Surroundings(List<String> warnings, Predicate<String> packageHas) {

    /** The runtime's {@code Contract.NUMBER} that generated code is written for. */
    public static final int CONTRACT = 1;
}
