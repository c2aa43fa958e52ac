package dev.featwright.streams;

import dev.featwright.runtime.event.Event;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;

/** Gathers events until a batch is full or its time is up. */
record Batches(EventSource.Subscription subscription, int size, Duration time) {

    static final int MAX_BYTES = 8_000_000;

    /** No poll is longer, so that a stop is noticed. */
    private static final Duration POLL = Duration.ofMillis(100);

    /** Empty if the source is idle. */
    List<Event> next(BooleanSupplier stopping) {
        List<Event> events = new ArrayList<>(subscription.poll(size, POLL));
        long bytes = bytesOf(events);
        Alarm closing = new Alarm(events.isEmpty() ? Duration.ZERO : time);
        while (events.size() < size && bytes < MAX_BYTES && !closing.hasRung() && !stopping.getAsBoolean()) {
            List<Event> more = subscription.poll(size - events.size(), Collections.min(List.of(closing.left(), POLL)));
            events.addAll(more);
            bytes += bytesOf(more);
        }
        return events;
    }

    private static long bytesOf(List<Event> events) {
        return events.stream().mapToLong(event -> event.json().length).sum();
    }
}
