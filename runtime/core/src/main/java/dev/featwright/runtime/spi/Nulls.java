package dev.featwright.runtime.spi;

import dev.featwright.runtime.internal.value.UnfitValue;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Unwraps {@code Optional}s and one-component records, either of which may be null. */
public final class Nulls {

    private Nulls() {}

    /** Null for null and for an empty one. */
    @SuppressWarnings("NullableOptional") // A feature may return null for an Optional.
    public static <T> @Nullable T orNull(@Nullable Optional<T> value) {
        return value == null ? null : value.orElse(null);
    }

    /** A wrapper's component, or null for null. */
    public static <T, V> @Nullable V unwrap(@Nullable T wrapper, Function<T, @Nullable V> component) {
        return wrapper == null ? null : component.apply(wrapper);
    }

    /** For a record-valued feature whose columns are primitives. */
    public static <T> T required(@Nullable T record) {
        if (record == null) {
            throw new UnfitValue("the feature returned null, which a primitive cannot hold. "
                    + "Return an Optional, or mark the method @Nullable");
        }
        return record;
    }
}
