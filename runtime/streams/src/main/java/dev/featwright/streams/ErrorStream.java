package dev.featwright.streams;

import dev.featwright.runtime.event.BadEvent;
import java.util.List;

/**
 * Takes bad events in place of the quarantine table. They commit to that table with their batch, are sent from there
 * under the table's lock, and then leave it. What goes wrong in it is an {@link Outage}: the events wait, and the flow
 * goes on.
 */
public interface ErrorStream {

    /** Starts to write. The sender is used by one thread. */
    Sender open();

    /** An open error stream. */
    interface Sender extends AutoCloseable {

        /**
         * Returns when the events are safe. After a crash the same ones may come again, also in another process, and
         * those that are there must not be added twice.
         */
        void send(List<BadEvent> events);

        @Override
        void close();
    }
}
