package dev.featwright.runtime.data;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Rows that arrive batch by batch. */
public interface BatchReader extends AutoCloseable {

    /** The next batch, which is never empty and now belongs to the caller, or null at the end. */
    @Nullable
    Batch next();

    @Override
    void close();

    /** A reader from its two methods. */
    static BatchReader of(Supplier<@Nullable Batch> next, Runnable close) {
        return new BatchReader() {
            @Override
            public @Nullable Batch next() {
                return next.get();
            }

            @Override
            public void close() {
                close.run();
            }
        };
    }

    /** The rows of one batch, which may be empty. */
    static BatchReader of(Batch rows) {
        Queue<Batch> left = new ArrayDeque<>(rows.size() == 0 ? List.of() : List.of(rows));
        return of(left::poll, left::clear);
    }

    /** These rows after a change to each batch, which may leave it empty. */
    default BatchReader map(UnaryOperator<Batch> change) {
        return of(
                () -> {
                    for (Batch batch = next(); batch != null; batch = next()) {
                        Batch changed = change.apply(batch);
                        if (changed.size() > 0) {
                            return changed;
                        }
                    }
                    return null;
                },
                this::close);
    }
}
