package dev.featwright.runtime.internal.sql;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A statement, with the values for its {@code ?} marks. */
public record Sql(String text, List<@Nullable Object> parameters) {

    public static Sql of(String text, @Nullable Object... parameters) {
        return new Sql(text, Collections.unmodifiableList(Arrays.asList(parameters.clone())));
    }
}
