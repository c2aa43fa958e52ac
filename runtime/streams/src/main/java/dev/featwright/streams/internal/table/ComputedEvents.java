package dev.featwright.streams.internal.table;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.event.Event;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.call.Workload;
import dev.featwright.runtime.internal.compute.Chunk;
import dev.featwright.runtime.internal.compute.ComputingFeed;
import dev.featwright.runtime.internal.compute.Feed;
import dev.featwright.runtime.internal.compute.Tracker;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Options;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;

/** What each event of a batch has come to: a working row, a fault, or nothing if the filter skips it. */
final class ComputedEvents implements Tracker {

    private final Layout layout;
    private final List<Event> events;
    private final Map<Integer, BadEvents.Entry> faults = new HashMap<>();
    private final int[] rowOfEvent;
    private Batch rows;

    private ComputedEvents(Layout layout, List<Event> events) {
        this.layout = layout;
        this.events = events;
        this.rowOfEvent = new int[events.size()];
        this.rows = new Batch(layout.working, 0);
        Arrays.fill(rowOfEvent, NO_ROW);
    }

    static <R> ComputedEvents of(Workload<R> work, List<Event> events, Batch inputs) {
        Job<R, ?, ?> job = work.job();
        Options options = job.options();
        ComputedEvents computed = new ComputedEvents(job.definition().layout(), events);
        for (int row = 0; row < events.size(); row++) {
            Optional<String> fault = events.get(row).fault();
            if (fault.isPresent()) {
                inputs.reject(row, new Batch.Fault(Batch.Fault.WHOLE_ROW, fault.get()));
            }
        }
        Step.Read.Taking taking = Step.Read.Taking.plainly(options.filter(), OptionalLong.empty(), true, inputs.size());
        try (Feed feed = new ComputingFeed<>(
                job.definition(),
                work.computation(),
                Stamps.UNKNOWN,
                taking,
                options.threads(),
                () -> BatchReader.of(inputs),
                computed)) {
            for (Chunk chunk = feed.next(); chunk != null; chunk = feed.next()) {
                computed.rows = chunk.rows();
            }
        }
        return computed;
    }

    @Override
    public BadRow rejected(BadRow fault, Batch source, int row) {
        faults.put(row, new BadEvents.Entry(events.get(row), fault.key(), fault.reason()));
        return fault;
    }

    @Override
    public void computed(Batch source, int[] madeFrom, int count) {
        for (int row = 0; row < count; row++) {
            if (madeFrom[row] != NO_ROW) {
                rowOfEvent[madeFrom[row]] = row;
            }
        }
    }

    Event event(int index) {
        return events.get(index);
    }

    Optional<BadEvents.Entry> fault(int event) {
        return Optional.ofNullable(faults.get(event));
    }

    /** Makes a bad event of one that the table will not take. Says whether it had a row. */
    boolean refuse(int event, String cause) {
        int row = rowOfEvent[event];
        if (row != NO_ROW) {
            int width = layout.identity.size();
            String key = width == 0 ? "" : Keys.leading(rows, width).describe(row);
            faults.put(event, new BadEvents.Entry(events.get(event), key, cause));
            rowOfEvent[event] = NO_ROW;
        }
        return row != NO_ROW;
    }

    /** The rows of some events. Of two with one event id the first stays, and of two that would replace each other the last. */
    Batch rowsOf(BitSet taken) {
        int[] picked = taken.stream()
                .map(event -> rowOfEvent[event])
                .filter(row -> row != NO_ROW)
                .toArray();
        Batch all = picked.length == rows.size() ? rows : rows.pick(picked, 0, picked.length);
        if (layout.eventId.size() > 0) {
            Keys ids = Keys.at(all, layout.eventColumns);
            KeyIndex firsts = KeyIndex.of(ids);
            return all.where(row -> firsts.find(ids, row) == row);
        } else if (layout.merges || layout.identity.size() == 0) {
            return all;
        }
        Keys heads = Keys.leading(all, layout.head.size());
        KeyIndex lasts = KeyIndex.ofLast(heads);
        return all.where(row -> lasts.find(heads, row) == row);
    }
}
