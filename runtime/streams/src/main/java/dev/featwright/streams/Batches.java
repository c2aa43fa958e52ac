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
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;

/**
 * Gathers events until a batch is full or its time is up. A full one means that more are waiting, so those are gathered
 * at once, and parsed while it is written.
 */
final class Batches {

    static final int MAX_BYTES = 8_000_000;

    /** No poll is longer, so that a stop is noticed. */
    private static final Duration POLL = Duration.ofMillis(100);

    private static final Executor ASIDE = work -> new Thread(work, "featwright-json").start();

    record Gathered(List<Event> events, CompletableFuture<Batch> rows, boolean isFull) {}

    private final EventSource.Subscription subscription;
    private final JsonEvents json;
    private final int size;
    private final Duration time;
    private final BooleanSupplier stopping;
    private Optional<Gathered> ahead = Optional.empty();

    Batches(EventSource.Subscription subscription, JsonEvents json, int size, Duration time, BooleanSupplier stopping) {
        this.subscription = subscription;
        this.json = json;
        this.size = size;
        this.time = time;
        this.stopping = stopping;
    }

    /** Empty if the source is idle. */
    Optional<Gathered> next() {
        Optional<Gathered> batch = ahead.or(() -> gather(POLL, time));
        ahead = Optional.empty();
        if (batch.filter(Gathered::isFull).isPresent() && !stopping.getAsBoolean()) {
            // The batch at hand waits meanwhile.
            Duration brief = Collections.min(List.of(time, POLL));
            ahead = gather(brief, brief);
        }
        return batch;
    }

    boolean hasAhead() {
        return ahead.isPresent();
    }

    void forgetAhead() {
        ahead = Optional.empty();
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
                Executor parser = isFull ? ASIDE : Runnable::run;
                return Optional.of(
                        new Gathered(events, CompletableFuture.supplyAsync(() -> json.read(texts), parser), isFull));
            }
            more = subscription.poll(size - events.size(), Collections.min(List.of(closing.left(), POLL)));
        }
    }
}
