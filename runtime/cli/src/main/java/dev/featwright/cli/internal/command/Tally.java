package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.runtime.event.BatchReport;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/** Adds up a flow's batches, since a line for each would flood the log. Thread-safe. */
final class Tally {

    private static final long NANOS_BETWEEN_NEWS = Duration.ofSeconds(10).toNanos();

    private long events;
    private long skipped;
    private long rejected;
    private long inserted;
    private long updated;
    private long eventsTold;
    private long lastTold = System.nanoTime() - NANOS_BETWEEN_NEWS;

    synchronized void add(BatchReport batch) {
        events += batch.events();
        skipped += batch.skipped();
        rejected += batch.rejected().size();
        inserted += batch.inserted();
        updated += batch.updated();
    }

    /** The totals, if they have changed and were not given lately. */
    synchronized Optional<Result> news() {
        if (events == eventsTold || System.nanoTime() - lastTold < NANOS_BETWEEN_NEWS) {
            return Optional.empty();
        }
        eventsTold = events;
        lastTold = System.nanoTime();
        return Optional.of(totals());
    }

    synchronized Result totals() {
        return new Result(
                String.format(
                        Locale.ROOT,
                        "Events: %,d, of which %,d bad and %,d taken before. Rows: %,d inserted, %,d updated.",
                        events,
                        rejected,
                        skipped,
                        inserted,
                        updated),
                JsonText.object(
                        "events",
                        events,
                        "rejected",
                        rejected,
                        "skipped",
                        skipped,
                        "inserted",
                        inserted,
                        "updated",
                        updated));
    }
}
