package dev.featwright.streams.internal.table;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.runtime.event.Event;
import dev.featwright.runtime.internal.Causes;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Positions;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.compute.SuppliedFeed;
import dev.featwright.runtime.internal.db.Binder;
import dev.featwright.runtime.internal.fetch.Supply;
import dev.featwright.runtime.internal.merge.UnfitTotal;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.run.Load;
import java.math.BigInteger;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The feed of one transaction of a stream. It opens under the table's lock, so no other consumer can take the same events
 * between the reading of the positions and the commit.
 */
final class EventCommit implements Load.Opener {

    private final String stream;
    private final KnownPositions known;
    private final ComputedEvents events;
    private final int start;
    private final int end;
    private final int chunkSize;
    private final Map<String, BigInteger> passed;
    private final Map<String, BigInteger> reached = new HashMap<>();
    private final BitSet taken = new BitSet();
    private Optional<String> refusal = Optional.empty();

    /** For the events from {@code start} up to {@code end}, and for the positions that were {@code passed} after them. */
    EventCommit(
            String stream,
            KnownPositions known,
            ComputedEvents events,
            int start,
            int end,
            int chunkSize,
            Map<String, BigInteger> passed) {
        this.stream = stream;
        this.known = known;
        this.events = events;
        this.start = start;
        this.end = end;
        this.chunkSize = chunkSize;
        this.passed = passed;
    }

    @Override
    public Feed open(Context context, List<Step> steps, Optional<Supply> supply, boolean sharesSession) {
        Positions positions =
                new Positions(context.session(), context.placement().shelf());
        try {
            Map<String, BigInteger> stored = positions.read(stream);
            known.requireReachedBy(stored);
            reached.putAll(stored);
            List<BadEvents.Entry> bad = new ArrayList<>();
            for (int event = start; event < end; event++) {
                if (events.event(event).position().map(this::advance).orElse(true)) {
                    taken.set(event);
                    events.fault(event).ifPresent(bad::add);
                }
            }
            passed.forEach((partition, position) -> reached.merge(partition, position, BigInteger::max));
            Batch rows = events.rowsOf(taken);
            boolean wasEmpty = Step.only(Step.Register.class, steps).reset();
            positions.write(stream, stored, reached, !wasEmpty || rows.size() > 0);
            new BadEvents(context.session(), context.placement().shelf()).add(stream, bad);
            // Each chunk is a guess of its own, for which the database must catch up.
            boolean guesses = Step.only(Step.Store.class, steps).access() == Step.Store.Access.SCATTERED_NEW;
            return SuppliedFeed.of(context.layout(), rows, guesses ? size() : chunkSize)
                    .stamped(context.logic().stamp());
        } catch (SQLException e) {
            throw Failure.of(
                    Stage.WRITE, "record how far " + context.placement().name() + " is in " + stream, e);
        }
    }

    /** Says whether the event is new. After a rebalance, a batch may hold it twice. */
    private boolean advance(Event.Position position) {
        BigInteger last = reached.get(position.partition());
        boolean isNew = last == null || last.compareTo(position.offset()) < 0;
        if (isNew) {
            reached.put(position.partition(), position.offset());
        }
        return isNew;
    }

    void failed(Exception failure, Binder binder) {
        if (failure instanceof BadRow bad) {
            refusal = Optional.of(bad.reason());
        } else if (failure instanceof UnfitTotal) {
            refusal = Optional.ofNullable(failure.getMessage());
        } else {
            refusal = Causes.of(failure).stream()
                    .filter(cause -> cause instanceof SQLException refused && binder.isRefusal(refused))
                    .findFirst()
                    .map(cause -> "the database refused its row: " + cause.getMessage());
        }
    }

    /** Why the transaction failed, if one of the events is to blame. */
    Optional<String> refusal() {
        return refusal;
    }

    Map<String, BigInteger> reached() {
        return reached;
    }

    int size() {
        return end - start;
    }

    int skipped() {
        return end - start - taken.cardinality();
    }

    List<BatchReport.Rejected> rejected() {
        List<BatchReport.Rejected> rejected = new ArrayList<>();
        taken.stream()
                .forEach(event -> events.fault(event)
                        .ifPresent(bad -> rejected.add(new BatchReport.Rejected(event, bad.cause()))));
        return rejected;
    }
}
