package dev.featwright.samples.retail;

import java.util.function.Predicate;
import java.util.stream.Stream;

/** Invoice lines that can be read any number of times, and need not fit in memory. */
@FunctionalInterface
public interface LineSource {

    /** The lines, from the first. The caller closes the stream. */
    Stream<InvoiceLine> open();

    default LineSource where(Predicate<InvoiceLine> keep) {
        return () -> open().filter(keep);
    }
}
