package dev.featwright.streams;

import dev.featwright.runtime.TransferException;
import dev.featwright.runtime.event.BatchReport;
import dev.featwright.runtime.event.Event;
import java.time.Duration;
import java.util.List;

/**
 * Where events come from. It holds nothing open until it is subscribed to. What goes wrong in it is a
 * {@link TransferException}, which ends the flow, or an {@link Outage}, which the flow waits out.
 */
public interface EventSource {

    /** Says what it is, in messages and in the bookkeeping. It stays the same between runs, and holds no password. */
    String name();

    /** Whether its events have positions. Without them, one that is sent twice is known only by its own values. */
    default boolean hasPositions() {
        return true;
    }

    /** How long a batch stays open for more events, unless {@link Ingestion#batchTime} says otherwise. */
    default Duration batchTime() {
        return Duration.ofMillis(200);
    }

    /**
     * Starts to read.
     *
     * @param reader names the table that reads, as in {@code order_features.3f9a12c0}. Flows of one name may share the
     *     partitions, and flows of different names must each get them all
     */
    Subscription subscribe(String reader, StoredPositions positions);

    /**
     * An open source, which gets one call at a time, though not always from the same thread. It gives each
     * partition's events in order and leaves none out, from just after the committed position or from earlier: the
     * flow drops those that were taken, also by another consumer.
     */
    interface Subscription extends AutoCloseable {

        /** The next events, about {@code most} at most, or none if none came within the wait. */
        List<Event> poll(int most, Duration wait);

        /** The oldest {@code report.events()} events that were polled and not yet reported have been committed. */
        void committed(BatchReport report);

        /** What was polled and not yet reported may not have been committed. Go on from the committed positions. */
        void rewind(RuntimeException cause);

        @Override
        void close();
    }
}
