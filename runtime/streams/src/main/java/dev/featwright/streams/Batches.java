package dev.featwright.streams;

import dev.featwright.files.JsonEvents;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.event.Event;
import dev.featwright.streams.internal.Alarm;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Gathers events until a batch is full or its time is up. A full one means that more are waiting, so those are gathered
 * and parsed while it is written.
 */
final class Batches implements AutoCloseable {

    static final int MAX_BYTES = 8_000_000;

    /** No poll is longer, so that a stop is noticed. */
    private static final Duration POLL = Duration.ofMillis(100);

    record Gathered(List<Event> events, Batch rows, boolean isFull) {}

    private final EventSource.Subscription subscription;
    private final JsonEvents json;
    private final int size;
    private final Duration time;
    private final BooleanSupplier stopping;
    private Optional<Aside<Optional<Gathered>>> ahead = Optional.empty();

    Batches(EventSource.Subscription subscription, JsonEvents json, int size, Duration time, BooleanSupplier stopping) {
        this.subscription = subscription;
        this.json = json;
        this.size = size;
        this.time = time;
        this.stopping = stopping;
    }

    /** Empty if the source is idle. Until {@link #awaitAhead}, the subscription may be in use. */
    Optional<Gathered> next() {
        Optional<Gathered> batch = hasAhead() ? takeAhead() : gather(POLL, time);
        if (batch.filter(Gathered::isFull).isPresent() && !stopping.getAsBoolean()) {
            // The source hears of the commit only after this.
            Duration brief = Collections.min(List.of(time, POLL));
            ahead = Optional.of(new Aside<>("featwright-gather", () -> gather(brief, brief)));
        }
        return batch;
    }

    boolean hasAhead() {
        return ahead.isPresent();
    }

    void awaitAhead() {
        ahead.ifPresent(Aside::awaitEnd);
    }

    /** Throws what the source threw meanwhile, as it may tell of a loss only once. */
    void dropAhead() {
        takeAhead();
    }

    @Override
    public void close() {
        awaitAhead();
    }

    private Optional<Gathered> takeAhead() {
        Optional<Aside<Optional<Gathered>>> begun = ahead;
        ahead = Optional.empty();
        return begun.flatMap(Aside::result);
    }

    /** Once its time is up, it still takes the events that are there without a wait. */
    private Optional<Gathered> gather(Duration firstWait, Duration open) {
        List<Event> more = subscription.poll(size, firstWait);
        if (more.isEmpty()) {
            return Optional.empty();
        }
        Alarm closing = new Alarm(open);
        List<Event> events = new ArrayList<>();
        List<byte[]> texts = new ArrayList<>();
        long bytes = 0;
        while (true) {
            for (Event event : more) {
                events.add(event);
                texts.add(event.json());
                bytes += event.json().length;
            }
            boolean isFull = events.size() >= size || bytes >= MAX_BYTES;
            if (isFull || stopping.getAsBoolean() || (more.isEmpty() && closing.hasRung())) {
                return Optional.of(new Gathered(events, json.read(texts), isFull));
            }
            more = subscription.poll(size - events.size(), Collections.min(List.of(closing.left(), POLL)));
        }
    }
}
