package dev.featwright.conformance.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.event.BatchReport;
import dev.featwright.runtime.event.Event;
import dev.featwright.streams.EventSource;
import dev.featwright.streams.Flow;
import dev.featwright.streams.Ingestion;
import dev.featwright.streams.StoredPositions;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/** A stream in memory, which any number of flows can read from their table's positions. */
public final class EventLog implements EventSource {

    private final List<Event> events = new CopyOnWriteArrayList<>();
    private final AtomicInteger polled = new AtomicInteger();
    private volatile Runnable beforePoll = () -> {};

    public EventLog add(String... texts) {
        return addTo("p", texts);
    }

    /** Single quotes stand for double ones. */
    public EventLog addTo(String partition, String... texts) {
        int first = events.size();
        events.addAll(IntStream.range(0, texts.length)
                .mapToObj(at -> Event.at(partition, BigInteger.valueOf(first + at), json(texts[at])))
                .toList());
        return this;
    }

    public static byte[] json(String text) {
        return text.replace('\'', '"').getBytes(UTF_8);
    }

    /** Runs a flow until the table has all events, and gives its reports. */
    public List<BatchReport> takeAll(Ingestion ingestion, Db db) {
        List<BatchReport> reports = new CopyOnWriteArrayList<>();
        try (Flow flow =
                ingestion.batchTime(Duration.ZERO).listener(reports::add).start(this)) {
            awaitTaken(db, flow);
        }
        return reports;
    }

    public void awaitTaken(Db db, Flow flow) {
        Map<String, String> last = new TreeMap<>();
        events.forEach(event ->
                event.position().ifPresent(at -> last.put(at.partition(), at.partition() + "|" + at.offset())));
        List<String> wanted = List.copyOf(last.values());
        String stored = "SELECT partition_name, last_position FROM featwright_positions ORDER BY partition_name";
        boolean ended =
                Eventually.holds(() -> !flow.isRunning() || db.rows(stored).equals(wanted));
        assertThat(ended).as("all taken, with %s", flow.trouble()).isTrue();
    }

    /** How many events were handed out. */
    public int polled() {
        return polled.get();
    }

    /** What polls throw from now on, or null. */
    public void failWith(RuntimeException thrown) {
        beforePolls(() -> {
            if (thrown != null) {
                throw thrown;
            }
        });
    }

    public void beforePolls(Runnable action) {
        beforePoll = action;
    }

    @Override
    public String name() {
        return "the log";
    }

    @Override
    public Subscription subscribe(String reader, StoredPositions positions) {
        return new Subscription() {
            private Map<String, BigInteger> committed;
            private int next;

            @Override
            public List<Event> poll(int most, Duration wait) {
                beforePoll.run();
                committed = committed == null ? positions.read() : committed;
                List<Event> found = new ArrayList<>();
                for (; next < events.size() && found.size() < most; next++) {
                    Event.Position at = events.get(next).position().orElseThrow();
                    if (at.offset().compareTo(committed.getOrDefault(at.partition(), BigInteger.valueOf(-1))) > 0) {
                        found.add(events.get(next));
                    }
                }
                if (found.isEmpty()) {
                    LockSupport.parkNanos(Math.min(wait.toNanos(), 5_000_000));
                }
                polled.addAndGet(found.size());
                return found;
            }

            @Override
            public void committed(BatchReport report) {}

            @Override
            public void rewind(RuntimeException cause) {
                committed = null;
                next = 0;
            }

            @Override
            public void close() {}
        };
    }
}
