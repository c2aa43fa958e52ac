package dev.featwright.kinesis;

import dev.featwright.runtime.event.BatchReport;
import dev.featwright.runtime.event.Event;
import dev.featwright.streams.EventSource;
import dev.featwright.streams.StoredPositions;
import dev.featwright.streams.internal.Alarm;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import software.amazon.awssdk.services.kinesis.model.StreamDescriptionSummary;

/** Asks the shards in turn, and holds the events of one answer at a time. */
final class StreamSubscription implements EventSource.Subscription {

    private static final Duration LISTING_ROUND = Duration.ofSeconds(10);
    private static final Duration CHILDREN_ROUND = Duration.ofSeconds(1);
    private static final Duration SAVING_ROUND = Duration.ofSeconds(1);

    private record Given(ShardReader reader, int events, Progress progress) {}

    private final StreamApi api;
    private final Positions positions;
    private final Shards shards;
    private final Deque<Given> uncommitted = new ArrayDeque<>();
    private Optional<ShardReader> current = Optional.empty();
    private Duration retention = Duration.ZERO;
    private final Alarm listing = new Alarm(LISTING_ROUND);
    private final Alarm listingForChildren = new Alarm(CHILDREN_ROUND);
    private final Alarm saving = new Alarm(SAVING_ROUND);
    private boolean mustRewind = true;

    StreamSubscription(Kinesis source, StreamApi api, StoredPositions stored) {
        this.api = api;
        this.positions = new Positions(source.address, api.summary().streamCreationTimestamp(), stored);
        this.shards = new Shards(source, api, positions);
    }

    @Override
    public List<Event> poll(int most, Duration wait) {
        if (current.filter(ShardReader::holdsEvents).isEmpty()) {
            listIfDue();
            if (saving.hasRung()) {
                shards.saveCheckpoints();
                saving.setIn(SAVING_ROUND);
            }
            current = shards.next().filter(reader -> reader.due().left().compareTo(wait) <= 0);
            LockSupport.parkNanos(
                    current.map(reader -> reader.due().left()).orElse(wait).toNanos());
            current.ifPresent(reader -> reader.fetch(retention));
        }
        return current.map(reader -> take(reader, most)).orElse(List.of());
    }

    private List<Event> take(ShardReader reader, int most) {
        List<Event> events = reader.take(most);
        if (!events.isEmpty()) {
            uncommitted.add(new Given(reader, events.size(), reader.given()));
        }
        return events;
    }

    private void listIfDue() {
        if (mustRewind || (shards.awaitsChildren() ? listingForChildren : listing).hasRung()) {
            StreamDescriptionSummary summary = api.summary();
            positions.requireCreatedAt(summary.streamCreationTimestamp());
            retention = Duration.ofHours(summary.retentionPeriodHours());
            shards.list(mustRewind);
            listing.setIn(LISTING_ROUND);
            listingForChildren.setIn(CHILDREN_ROUND);
            mustRewind = false;
        }
    }

    @Override
    public void committed(BatchReport report) {
        for (int left = report.events(); left > 0; ) {
            Given given = uncommitted.remove();
            given.reader().committed(given.progress());
            left -= given.events();
        }
    }

    @Override
    public void rewind(RuntimeException cause) {
        current = Optional.empty();
        uncommitted.clear();
        mustRewind = true;
    }

    @Override
    public void close() {
        api.close();
    }
}
