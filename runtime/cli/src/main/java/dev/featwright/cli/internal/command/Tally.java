package dev.featwright.cli.internal.command;

import dev.featwright.cli.internal.print.JsonText;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.streams.internal.Alarm;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;

/** Adds up a flow's batches, since a line for each would flood the log. Thread-safe. */
final class Tally {

    private static final Duration BETWEEN_NEWS = Duration.ofSeconds(10);

    private long events;
    private long skipped;
    private long rejected;
    private long inserted;
    private long updated;
    private long eventsTold;
    private final Alarm nextNews = new Alarm(Duration.ZERO);

    synchronized void add(BatchReport batch) {
        events += batch.events();
        skipped += batch.skipped();
        rejected += batch.rejected().size();
        inserted += batch.inserted();
        updated += batch.updated();
    }

    /** The totals, if they have changed and were not given lately. */
    synchronized Optional<Result> news() {
        if (events == eventsTold || !nextNews.hasRung()) {
            return Optional.empty();
        }
        eventsTold = events;
        nextNews.setIn(BETWEEN_NEWS);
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
