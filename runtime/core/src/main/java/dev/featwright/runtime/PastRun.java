package dev.featwright.runtime;

import java.time.Instant;
import java.util.Optional;

/**
 * One entry of a table's run history. The counts mean what they do in a {@link RunReport}.
 *
 * @param number 1 for the table's first run
 * @param failure why the run did not finish, if it did not
 */
public record PastRun(
        long number,
        Instant start,
        Instant end,
        long fetched,
        long inserted,
        long updated,
        long unchanged,
        long deleted,
        long rejected,
        long stale,
        Optional<String> failure) {}
