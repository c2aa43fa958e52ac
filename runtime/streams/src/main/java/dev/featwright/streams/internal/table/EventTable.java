package dev.featwright.streams.internal.table;

import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.event.BadEvent;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.inspect.Turn;
import dev.featwright.runtime.internal.stored.BookRows;
import java.util.List;
import java.util.function.Consumer;

/** A feature table as a stream's loop sees it. */
public final class EventTable {

    private final Workload<?> work;
    private final Job<?, ?, ?> job;

    public EventTable(Pipeline<?, ?, ?> pipeline) {
        this.work = pipeline.workload();
        this.job = work.job();
    }

    /**
     * Checks that the set can take a stream's events, and creates or extends its table.
     *
     * @param stream the name under which the positions are kept
     */
    public StreamWriter open(String stream, boolean hasPositions) {
        job.requireOwnConnections("A stream");
        StreamWriter writer = new StreamWriter(work, stream, hasPositions);
        writer.write(List.of(), new Batch(job.definition().inputs(), 0));
        return writer;
    }

    /**
     * Hands over the bad events page by page, oldest first, under the table's lock. A page leaves the quarantine if the
     * taker returns. Those that come meanwhile may stay, so that a stream of bad events cannot keep it from ending.
     *
     * @return how many left
     */
    public long drain(Consumer<List<BadEvent>> taker) {
        long waiting = BookRows.countBadEvents(job);
        long taken = 0;
        while (taken < waiting) {
            int page = Turn.take(
                    job,
                    (context, state) -> new BadEvents(
                                    context.session(), context.placement().shelf())
                            .handOverPage(events -> give(events, taker)));
            if (page == 0) {
                break;
            }
            taken += page;
        }
        return taken;
    }

    private void give(List<BadEvent> events, Consumer<List<BadEvent>> taker) {
        try {
            taker.accept(events);
        } catch (RuntimeException e) {
            throw new Failure(
                    Stage.WRITE,
                    "Bad events stay in the quarantine of " + job.options().table() + ", as they were not taken: " + e,
                    e);
        }
    }
}
