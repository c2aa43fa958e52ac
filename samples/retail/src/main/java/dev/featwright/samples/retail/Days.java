package dev.featwright.samples.retail;

import java.time.LocalDate;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Cuts lines into days without holding them. A line that is dated before the day at hand arrives with it, late. */
final class Days {

    private final Iterator<InvoiceLine> lines;
    private @Nullable InvoiceLine waiting;

    Days(Iterator<InvoiceLine> lines) {
        this.lines = lines;
        advance();
    }

    boolean hasNext() {
        return waiting != null;
    }

    /** The next day's lines, which must be read to their end before another day is asked for. */
    Iterator<InvoiceLine> next() {
        LocalDate day = Objects.requireNonNull(waiting).invoicedAt().toLocalDate();
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return waiting != null && !waiting.invoicedAt().toLocalDate().isAfter(day);
            }

            @Override
            public InvoiceLine next() {
                InvoiceLine line = waiting;
                if (line == null || !hasNext()) {
                    throw new NoSuchElementException();
                }
                advance();
                return line;
            }
        };
    }

    private void advance() {
        waiting = lines.hasNext() ? lines.next() : null;
    }
}
