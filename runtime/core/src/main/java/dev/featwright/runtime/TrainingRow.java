package dev.featwright.runtime;

import dev.featwright.runtime.data.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One row of a {@link TrainingSet}. It shares memory with its neighbours, so keep its values and not the row. */
public interface TrainingRow {

    /** The spine's, and then those of each join. */
    Schema columns();

    /**
     * A value of the class that {@link dev.featwright.runtime.data.ValueType#javaName()} names, boxed, or null.
     *
     * @throws IllegalArgumentException if there is no such column
     */
    @Nullable
    Object get(String column);

    /** The same, cast to a class such as {@code Double} or {@code Number}. */
    default <T> @Nullable T get(String column, Class<T> type) {
        return type.cast(get(column));
    }

    /** Every value, in the order of the columns. */
    List<@Nullable Object> values();
}
