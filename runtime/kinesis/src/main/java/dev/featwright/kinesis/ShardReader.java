package dev.featwright.kinesis;

import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.event.Event;
import dev.featwright.streams.internal.Alarm;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import software.amazon.awssdk.services.kinesis.model.ExpiredIteratorException;
import software.amazon.awssdk.services.kinesis.model.GetRecordsResponse;
import software.amazon.awssdk.services.kinesis.model.ProvisionedThroughputExceededException;
import software.amazon.awssdk.services.kinesis.model.Record;
import software.amazon.awssdk.services.kinesis.model.Shard;

/** Reads one shard in order, no faster than Kinesis allows. */
final class ShardReader {

    private static final Logger LOG = LoggerFactory.getLogger(Kinesis.class);

    // A shard answers five requests and gives 2 MiB a second, which all its readers share.
    private static final int BYTES_PER_SECOND = 2 << 20;
    private static final Duration BUSY_PAUSE = Duration.ofMillis(250);
    private static final Duration IDLE_PAUSE = Duration.ofSeconds(1);

    private static final String STRAY = "its key belongs to another shard than the record that it was packed in. "
            + "The Kinesis Producer Library sends such an event again. "
            + "For a producer that does not, set allowMixedAggregates(true).";

    private final Kinesis source;
    private final StreamApi api;
    private final Shard shard;
    private final String name;
    private final Deque<Event> fetched = new ArrayDeque<>();
    private UnaryOperator<Progress> afterFetched = UnaryOperator.identity();
    private Progress given = Progress.NONE;
    private Progress committed = given;
    private Optional<Instant> start = Optional.empty();
    private Optional<String> iterator = Optional.empty();
    private boolean mustFindLast;

    /** The iterator was taken to find the last record, and has given no later one yet. */
    private boolean isRetracing;

    private final Alarm due = new Alarm(Duration.ZERO);

    ShardReader(Kinesis source, StreamApi api, Shard shard, String name) {
        this.source = source;
        this.api = api;
        this.shard = shard;
        this.name = name;
    }

    String id() {
        return shard.shardId();
    }

    /** Whether it has given its last event. */
    boolean hasEnded() {
        return given.hasEnded();
    }

    boolean holdsEvents() {
        return !fetched.isEmpty();
    }

    /** Whether the table has its last event. */
    boolean isTakenToItsEnd() {
        return hasEnded() && given.last().equals(committed.last());
    }

    Optional<Checkpoint> committedCheckpoint() {
        return committed.checkpoint();
    }

    /** When it may be asked again. */
    Alarm due() {
        return due;
    }

    /** @param from where it starts if it has given no event */
    void goOnAfter(Progress stored, Optional<Instant> from, boolean isFinished) {
        start = from;
        committed = committed
                .checkpoint()
                .filter(own -> stored.last().equals(committed.last()))
                .map(stored::with)
                .orElse(stored);
        given = isFinished ? committed.ended() : committed;
        fetched.clear();
        afterFetched = UnaryOperator.identity();
        iterator = Optional.empty();
    }

    Progress given() {
        return given;
    }

    void committed(Progress progress) {
        committed = progress.last().equals(given.last()) ? given : progress;
    }

    /** After a failure it stays due, so an outage stays in sight. */
    void fetch(Duration retention) {
        Checkpoint asked = new Checkpoint(Instant.now(), retention);
        boolean isAtRisk = given.mayBeOvertaken(retention);
        isRetracing &= isAtRisk;
        // An iterator passes over expired records in silence.
        if (iterator.isEmpty() || (isAtRisk && !isRetracing)) {
            mustFindLast = isAtRisk;
            isRetracing = isAtRisk;
            // From the last record itself, which may hold more events, and which shows that none after it has expired.
            iterator = api.iterator(id(), given.last().map(Positions::sequenceNumber), start);
        }
        try {
            accept(
                    iterator.isPresent()
                            ? api.records(iterator.get())
                            : GetRecordsResponse.builder().build(),
                    asked);
        } catch (ProvisionedThroughputExceededException e) {
            due.setIn(IDLE_PAUSE);
        } catch (ExpiredIteratorException e) {
            iterator = Optional.empty();
            due.setIn(BUSY_PAUSE);
        }
    }

    private void accept(GetRecordsResponse response, Checkpoint asked) {
        List<Record> records = response.records();
        long behind = Objects.requireNonNullElse(response.millisBehindLatest(), 0L);
        iterator = Optional.ofNullable(response.nextShardIterator());
        due.setIn(records.isEmpty() && behind == 0 ? IDLE_PAUSE : pauseAfter(records));
        // An answer may be empty although records lie ahead. The first ones are at the very edge of the retention.
        if (records.isEmpty()
                && behind > 0
                && iterator.isPresent()
                && (mustFindLast || given.checkpoint().isEmpty())) {
            return;
        }
        if (mustFindLast && !startsWithLast(records)) {
            mayHaveLost(source, id());
        }
        mustFindLast = false;
        records.forEach(this::unpack);
        isRetracing &= fetched.isEmpty();
        Checkpoint reached = new Checkpoint(asked.time().minusMillis(behind), asked.retention());
        afterFetched = iterator.isEmpty() ? it -> it.with(reached).ended() : it -> it.with(reached);
    }

    /** An earlier request would be throttled, and the SDK's retries would hold up the other shards. */
    private static Duration pauseAfter(List<Record> records) {
        long bytes = records.stream()
                .mapToLong(record -> record.data().asByteArrayUnsafe().length)
                .sum();
        return Duration.ofMillis(Math.max(BUSY_PAUSE.toMillis(), 1000 * bytes / BYTES_PER_SECOND));
    }

    private boolean startsWithLast(List<Record> records) {
        return !records.isEmpty()
                && given.last()
                        .map(Positions::sequenceNumber)
                        .equals(Optional.of(records.get(0).sequenceNumber()));
    }

    private void unpack(Record record) {
        byte[] data = record.data().asByteArrayUnsafe();
        Optional<Aggregate> aggregate = Aggregate.of(data);
        List<byte[]> events = aggregate.map(Aggregate::events).orElse(List.of(data));
        BitSet strays = aggregate
                .filter(packed -> !source.allowsMixedAggregates)
                .map(packed -> packed.straysIn(shard.hashKeyRange()))
                .orElseGet(BitSet::new);
        for (int index = 0; index < events.size(); index++) {
            BigInteger position = Positions.of(record.sequenceNumber(), index);
            if (given.last().map(last -> last.compareTo(position) < 0).orElse(true)) {
                Event event = Event.at(name, position, events.get(index));
                fetched.add(strays.get(index) ? event.badBecause(STRAY) : event);
            }
        }
    }

    List<Event> take(int most) {
        List<Event> events = new ArrayList<>();
        while (events.size() < most && !fetched.isEmpty()) {
            events.add(fetched.remove());
        }
        if (!events.isEmpty()) {
            given = given.at(events.get(events.size() - 1).position().map(Event.Position::offset));
        }
        if (fetched.isEmpty()) {
            given = afterFetched.apply(given);
            afterFetched = UnaryOperator.identity();
        }
        if (given.last().equals(committed.last())) {
            committed = given;
        }
        return events;
    }

    static void mayHaveLost(Kinesis source, String shardId) {
        String loss = "The table is further behind in " + shardId + " of " + source.address
                + " than the retention period, so whatever came to that shard next has expired unread.";
        if (!source.allowsLoss) {
            throw new TransferException(loss + " Kinesis cannot say whether anything did. "
                    + "Raise the stream's retention, and start once with allowLoss(true) to go on.");
        }
        LOG.warn("{} It goes on without them.", loss);
    }
}
