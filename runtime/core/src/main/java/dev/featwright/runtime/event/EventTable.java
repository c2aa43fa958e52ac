package dev.featwright.runtime.event;

import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.data.Batch;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** A feature table as a stream's loop sees it. Applications use {@code Ingestion} in {@code featwright-streams}. */
public interface EventTable {

    /**
     * Checks that the set can take a stream's events, and creates or extends its table.
     *
     * @param stream the name under which the positions are kept
     */
    Writer open(String stream, boolean hasPositions);

    /**
     * Hands over the bad events page by page, oldest first, under the table's lock. A page leaves the quarantine if the
     * taker returns.
     *
     * @return how many left
     */
    long drain(Consumer<List<BadEvent>> taker);

    /**
     * Positions may be read and advanced beside a write. After a {@link FeatwrightException}, the stream must
     * {@link #rewind()}.
     */
    interface Writer {

        /** The table's name, and a digest that tells it from a table of that name elsewhere. */
        String identity();

        /** The committed position of each partition that has one. */
        Map<String, BigInteger> positions();

        /** Commits positions that were reached without an event. None moves back. */
        void advance(Map<String, BigInteger> positions);

        /** Says that all that was polled has been dropped, and that the stream goes on from {@link #positions()}. */
        void rewind();

        /** Fails if the table has lost events that it was known to hold, as it does when it is restored or emptied. */
        void requirePositions();

        /**
         * Commits events with their positions. Those at or before the committed position are dropped, and bad ones go to
         * the quarantine.
         *
         * @param rows the set's inputs, with one row for each event
         */
        BatchReport write(List<Event> events, Batch rows);
    }
}
