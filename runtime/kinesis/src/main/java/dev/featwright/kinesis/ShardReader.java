package dev.featwright.kinesis;

import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.event.Event;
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
import software.amazon.awssdk.services.kinesis.model.GetRecordsResponse;
import software.amazon.awssdk.services.kinesis.model.GetShardIteratorRequest;
import software.amazon.awssdk.services.kinesis.model.Record;
import software.amazon.awssdk.services.kinesis.model.Shard;
import software.amazon.awssdk.services.kinesis.model.ShardIteratorType;

/** Reads one shard in order, no faster than Kinesis allows. */
final class ShardReader {

    private static final Logger LOG = LoggerFactory.getLogger(Kinesis.class);

    // A shard answers five requests a second, which all its readers share.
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
    private Progress given = Progress.at(Optional.empty());
    private Progress committed = given;
    private Optional<String> iterator = Optional.empty();
    private Optional<String> expected = Optional.empty();
    private long due = System.nanoTime();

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

    /** On the clock of {@link System#nanoTime()}. */
    long due() {
        return due;
    }

    void goOnAfter(Optional<BigInteger> position, boolean isFinished) {
        committed = position.equals(committed.last()) ? committed : Progress.at(position);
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

    /** Records from before {@code horizon} may have expired. After a failure it stays due, so an outage stays in sight. */
    void fetch(Instant horizon) {
        Instant asked = Instant.now();
        if (iterator.isEmpty()) {
            expected = given.last()
                    .filter(last -> given.clearUntil().isBefore(horizon))
                    .map(Positions::sequenceNumber);
            iterator = api.iterator(id(), this::fromLastEvent);
        }
        try {
            accept(
                    iterator.isPresent()
                            ? api.records(iterator.get())
                            : GetRecordsResponse.builder().build(),
                    asked);
        } catch (StreamApi.TryLater e) {
            iterator = Optional.empty();
            due = System.nanoTime() + IDLE_PAUSE.toNanos();
        }
    }

    /** From the record itself, which may hold more events, and which shows that none after it has expired. */
    private void fromLastEvent(GetShardIteratorRequest.Builder request) {
        request.shardIteratorType(ShardIteratorType.TRIM_HORIZON);
        given.last()
                .ifPresentOrElse(
                        last -> request.shardIteratorType(ShardIteratorType.AT_SEQUENCE_NUMBER)
                                .startingSequenceNumber(Positions.sequenceNumber(last)),
                        () -> source.start.ifPresent(time -> request.shardIteratorType(ShardIteratorType.AT_TIMESTAMP)
                                .timestamp(time)));
    }

    private void accept(GetRecordsResponse response, Instant asked) {
        List<Record> records = response.records();
        long behind = Objects.requireNonNullElse(response.millisBehindLatest(), 0L);
        iterator = Optional.ofNullable(response.nextShardIterator());
        due = System.nanoTime() + (records.isEmpty() && behind == 0 ? IDLE_PAUSE : BUSY_PAUSE).toNanos();
        // An answer may be empty although records lie ahead.
        if (records.isEmpty() && behind > 0 && iterator.isPresent()) {
            return;
        }
        if (expected.isPresent()
                && !expected.equals(records.stream().findFirst().map(Record::sequenceNumber))) {
            mayHaveLost(source, id());
        }
        expected = Optional.empty();
        records.forEach(this::unpack);
        afterFetched = iterator.isEmpty() ? Progress::ended : it -> it.clearUntil(asked.minusMillis(behind));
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
            given = Progress.at(events.get(events.size() - 1).position().map(Event.Position::offset));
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
        String loss = "The last record that the table took from " + shardId + " of " + source.address
                + " has expired, and so may others after it that were not read.";
        if (!source.allowsLoss) {
            throw new TransferException(loss + " A shard that has been quiet for as long looks the same. "
                    + "Raise the stream's retention, and set allowLoss(true) to go on.");
        }
        LOG.warn("{} It goes on without them.", loss);
    }
}
