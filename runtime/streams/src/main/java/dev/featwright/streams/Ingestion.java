package dev.featwright.streams;

import dev.featwright.files.JsonEvents;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.event.BadEvent;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.streams.internal.table.EventTable;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * Takes JSON events through a pipeline in micro-batches. Immutable: each option gives a new one.
 *
 * <pre>{@code
 * try (Flow flow = Ingestion.into(OrderFeatureSet.on(jdbi)).start(source)) {
 *     flow.await();
 * }
 * }</pre>
 */
public final class Ingestion {

    private static final int DEFAULT_BATCH_SIZE = 20_000;
    private static final int MAX_BATCH_SIZE = 1_000_000;

    final Pipeline<?, ?, ?> pipeline;
    final JsonEvents json;
    final int batchSize;
    final Optional<Duration> batchTime;
    final Optional<ErrorStream> errors;
    final Consumer<BatchReport> listener;

    private Ingestion(
            Pipeline<?, ?, ?> pipeline,
            JsonEvents json,
            int batchSize,
            Optional<Duration> batchTime,
            Optional<ErrorStream> errors,
            Consumer<BatchReport> listener) {
        this.pipeline = pipeline;
        this.json = json;
        this.batchSize = batchSize;
        this.batchTime = batchTime;
        this.errors = errors;
        this.listener = listener;
    }

    /** With the default options. The pipeline is one on a pool of connections, and its source plays no part. */
    public static Ingestion into(Pipeline<?, ?, ?> pipeline) {
        JsonEvents json = JsonEvents.of(pipeline.definition().inputs());
        return new Ingestion(pipeline, json, DEFAULT_BATCH_SIZE, Optional.empty(), Optional.empty(), report -> {});
    }

    /** A batch closes at so many events, or at 8 MB. The default is 20,000. */
    public Ingestion batchSize(int events) {
        if (events < 1 || events > MAX_BATCH_SIZE) {
            throw new IllegalArgumentException("A batch holds 1 to 1,000,000 events, not " + events + ".");
        }
        return new Ingestion(pipeline, json, events, batchTime, errors, listener);
    }

    /** A batch closes so long after its first event. The default is 200 ms, and no time at all for an {@link Inbox}. */
    public Ingestion batchTime(Duration time) {
        if (time.isNegative() || time.compareTo(Duration.ofMinutes(1)) > 0) {
            throw new IllegalArgumentException("A batch stays open for 0 to 60 seconds, not " + time + ".");
        }
        return new Ingestion(pipeline, json, batchSize, Optional.of(time), errors, listener);
    }

    /** Sends bad events on from the quarantine. */
    public Ingestion errorsTo(ErrorStream stream) {
        return new Ingestion(pipeline, json, batchSize, batchTime, Optional.of(stream), listener);
    }

    /** Adds a listener, which hears of each commit on the flow's thread. It should not throw: that may end the flow. */
    public Ingestion listener(Consumer<BatchReport> added) {
        return new Ingestion(pipeline, json, batchSize, batchTime, errors, listener.andThen(added));
    }

    /** Says how dates and numbers are spelled, as in {@code json(events -> events.zone(paris))}. */
    public Ingestion json(UnaryOperator<JsonEvents> options) {
        return new Ingestion(
                pipeline, Objects.requireNonNull(options.apply(json)), batchSize, batchTime, errors, listener);
    }

    /**
     * Creates or extends the table, subscribes, and goes on in a thread of its own. A database that cannot be reached now
     * fails this call. Later on the flow waits for it.
     */
    public Flow start(EventSource source) {
        return Flow.start(source.name(), Loop.open(this, source));
    }

    /**
     * Takes the bad events out of the quarantine, oldest first. They leave it a page at a time, so if the taker throws,
     * some that it has seen come again. The table is locked meanwhile, so the taker must not wait for a write to it.
     *
     * @return how many were taken
     */
    public long drain(Consumer<BadEvent> taker) {
        return new EventTable(pipeline).drain(page -> page.forEach(taker));
    }
}
