package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.books.Books;
import dev.featwright.runtime.internal.plan.Watermarks;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import java.time.Instant;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Finds the watermark among the rows that a run takes. */
final class HighestValue {

    private final Layout layout;
    private final int column;
    private OptionalLong highest = OptionalLong.empty();

    HighestValue(Layout layout) {
        this.layout = layout;
        this.column = layout.clock
                .map(clock -> layout.working.names().lastIndexOf(clock.name()))
                .orElse(Layout.NONE);
    }

    /** One row dated far ahead must not hide all that come before that day. */
    void add(Batch rows) {
        if (column == Layout.NONE) {
            return;
        }
        Vector values = rows.vector(column);
        long ceiling = Watermarks.ceiling(values.column(), Instant.now());
        IntPredicate counts = row -> !values.isNull(row)
                && values.getLong(row) <= ceiling
                && !Stamps.isPlaceholder(rows.vector(layout.stamp).getLong(row));
        highest = LongStream.concat(
                        highest.stream(),
                        IntStream.range(0, rows.size()).filter(counts).mapToLong(values::getLong))
                .max();
    }

    Books raise(Books books, long source) {
        if (highest.isEmpty()) {
            return books;
        }
        String label = Watermarks.label(layout.clock.orElseThrow(), source);
        long before = books.watermark()
                .filter(mark -> mark.column().equals(label))
                .map(Books.Watermark::value)
                .orElse(Long.MIN_VALUE);
        return books.with(new Books.Watermark(label, Math.max(before, highest.getAsLong())));
    }
}
