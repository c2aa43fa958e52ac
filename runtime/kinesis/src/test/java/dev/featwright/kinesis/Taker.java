package dev.featwright.kinesis;

import static dev.featwright.kinesis.TestStream.soon;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.featwright.runtime.event.BatchReport;
import dev.featwright.runtime.event.Event;
import dev.featwright.streams.EventSource.Subscription;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Plays a flow step by step. Unlike a table it drops no event, so one that comes twice shows. */
final class Taker implements AutoCloseable {

    final List<String> taken = new ArrayList<>();

    private final Map<String, BigInteger> positions = new HashMap<>();
    private final List<Event> open = new ArrayList<>();
    private Subscription subscription;

    Taker(Kinesis source) {
        subscription = source.subscribe("reader", () -> positions);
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
        subscription = source.subscribe("reader", () -> positions);
    }

    @Override
    public void close() {
        subscription.close();
    }
}
