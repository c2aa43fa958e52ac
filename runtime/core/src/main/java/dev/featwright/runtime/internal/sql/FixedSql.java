package dev.featwright.runtime.internal.sql;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A statement of the runtime's own, which names no column of the user's. Enums list them all. */
public interface FixedSql {

    String text();

    default Sql with(@Nullable Object... parameters) {
        return Sql.of(text(), parameters);
    }

    default String fill(String placeholder, Object value) {
        return Placeholders.fill(text(), Map.of(placeholder, value.toString()));
    }
}
