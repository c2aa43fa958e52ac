package dev.featwright.streams.internal.table;

import dev.featwright.runtime.event.BadEvent;
import dev.featwright.runtime.event.Event;
import dev.featwright.runtime.internal.books.BookSql;
import dev.featwright.runtime.internal.books.Shelf;
import dev.featwright.runtime.internal.db.Session;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;

/** A table's bad events. No run can try them again, so they are kept whole until somebody takes them. */
record BadEvents(Session session, Shelf shelf) {

    private static final int PAGE_BYTES = 2 * Event.MAX_BYTES;

    /** An event on its way here. Its cause is cut short, to fit beside it in an error stream. */
    record Entry(Event event, String key, String cause) {

        Entry {
            cause = Shelf.storableCause(cause);
        }
    }

    /** It needs the writer's lock. */
    void add(String stream, List<Entry> entries) throws SQLException {
        if (entries.isEmpty()) {
            return;
        }
        List<Long> last =
                session.listPrepared(session.latest(shelf.sql(BookSql.LAST_BAD_EVENT)), row -> row.getLong(1));
        long number = last.isEmpty() ? 0 : last.get(0);
        String now = Instant.now().toString();
        try (PreparedStatement insert = session.prepare(shelf.text(BookSql.ADD_BAD_EVENT))) {
            long unsent = 0;
            for (Entry entry : entries) {
                Event event = entry.event();
                byte[] kept = Arrays.copyOf(event.json(), Math.min(event.json().length, Event.MAX_BYTES));
                if (unsent + kept.length > Event.MAX_BYTES) {
                    insert.executeBatch();
                    unsent = 0;
                }
                insert.setString(1, shelf.key());
                insert.setLong(2, ++number);
                insert.setString(3, UUID.randomUUID().toString());
                insert.setInt(4, event.position().isPresent() ? 1 : 0);
                insert.setString(
                        5, stream + event.position().map(at -> ", " + at).orElse(""));
                insert.setString(6, Shelf.storable(entry.key()));
                insert.setString(7, entry.cause());
                insert.setString(8, now);
                insert.setBytes(9, kept);
                insert.addBatch();
                unsent += kept.length;
            }
            insert.executeBatch();
        }
    }

    /** Gives the oldest to the taker, deletes them, and says how many they were. It needs the writer's lock. */
    int handOverPage(Consumer<List<BadEvent>> taker) throws SQLException {
        long last = 0;
        long bytes = 0;
        for (Map.Entry<Long, Long> size : session.list(
                session.latest(shelf.sql(BookSql.BAD_EVENT_SIZES)), row -> Map.entry(row.getLong(1), row.getLong(2)))) {
            bytes += size.getValue();
            last = bytes <= PAGE_BYTES ? size.getKey() : last;
        }
        if (last == 0) {
            return 0;
        }
        List<BadEvent> page = session.list(
                session.latest(shelf.sql(BookSql.READ_BAD_EVENTS, last)),
                row -> new BadEvent(
                        row.getString(5),
                        shelf.table().name(),
                        row.getString(3),
                        row.getString(2),
                        Instant.parse(row.getString(6)),
                        row.getBytes(4)));
        taker.accept(List.copyOf(page));
        session.execute(shelf.sql(BookSql.DELETE_BAD_EVENTS, last));
        return page.size();
    }
}
