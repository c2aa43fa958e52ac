package dev.featwright.runtime.internal.db;

import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/** The row at which a result stands. */
@FunctionalInterface
public interface CurrentRow {

    /** As {@code getObject}, though an integer may be a {@code Long} whatever its size. */
    @Nullable
    Object get(int index) throws SQLException;

    @FunctionalInterface
    interface Work<T> {
        T apply(CurrentRow row) throws SQLException;
    }
}
