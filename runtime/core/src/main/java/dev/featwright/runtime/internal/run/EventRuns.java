package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.event.BadEvent;
import dev.featwright.runtime.event.EventTable;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.BadEvents;
import dev.featwright.runtime.spi.Computation;
import java.util.List;
import java.util.function.Consumer;

/** What a pipeline does for streams. */
public record EventRuns<R>(Job<R, ?, ?> job, Computation<R> computation) implements EventTable {

    @Override
    public Writer open(String stream, boolean hasPositions) {
        Runs.requireOwnConnections(job, "A stream");
        Writer writer = new StreamWriter<>(job, computation, stream, hasPositions);
        writer.write(List.of(), new Batch(job.definition().inputs(), 0));
        return writer;
    }

    /** Those that come meanwhile may stay, so that a stream of bad events cannot keep it from ending. */
    @Override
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
