package dev.featwright.kinesis;

import static dev.featwright.kinesis.TestStream.soon;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.runtime.event.BatchReport;
import dev.featwright.runtime.event.Event;
import dev.featwright.streams.EventSource.Subscription;
import dev.featwright.streams.StoredPositions;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Plays a flow step by step. Unlike a table it drops no event, so one that comes twice shows. */
final class Taker implements StoredPositions, AutoCloseable {

    final List<String> taken = new ArrayList<>();

    private final Map<String, BigInteger> positions = new HashMap<>();
    private final Set<String> checkpoints = new HashSet<>();
    private final List<Event> open = new ArrayList<>();
    private Subscription subscription;

    Taker(Kinesis source) {
        subscription = source.subscribe("reader", this);
    }

    @Override
    public Map<String, BigInteger> read() {
        return positions;
    }

    @Override
    public void advance(Map<String, BigInteger> reached) {
        reached.forEach((partition, position) -> positions.merge(partition, position, BigInteger::max));
        checkpoints.addAll(reached.keySet());
    }

    /** Polls until so many shards have a checkpoint. */
    void awaitCheckpoints(int shards) {
        soon().until(() -> poll(1) == 0 && checkpoints.size() == shards);
    }

    int checkpoints() {
        return checkpoints.size();
    }

    /** As if the table had been left alone for so long. */
    void age(Duration time) {
        for (String name : checkpoints) {
            Checkpoint saved = Checkpoint.of(positions.get(name));
            positions.put(name, new Checkpoint(saved.time().minus(time), saved.retention()).position());
        }
    }

    /** Says how many came. */
    int poll(int most) {
        List<Event> events = subscription.poll(most, Duration.ofMillis(100));
        open.addAll(events);
        return events.size();
    }

    /** Polls until so many are open. */
    void gather(int events) {
        soon().until(() -> {
            poll(events - open.size());
            return open.size() == events;
        });
    }

    List<String> take(int events) {
        gather(events);
        commit();
        return taken.subList(taken.size() - events, taken.size());
    }

    List<String> uncommitted() {
        return open.stream().map(event -> new String(event.json(), UTF_8)).toList();
    }

    void commit() {
        commit(open.size());
    }

    void commit(int oldest) {
        List<Event> batch = open.subList(0, oldest);
        for (Event event : batch) {
            Event.Position position = event.position().orElseThrow();
            positions.put(position.partition(), position.offset());
            taken.add(new String(event.json(), UTF_8));
        }
        subscription.committed(new BatchReport(oldest, 0, List.of(), 0, 0, Duration.ZERO));
        batch.clear();
    }

    void rewind() {
        open.clear();
        subscription.rewind(new IllegalStateException());
    }

    void restart(Kinesis source) {
        open.clear();
        subscription.close();
        subscription = source.subscribe("reader", this);
    }

    @Override
    public void close() {
        subscription.close();
    }
}
