package dev.featwright.runtime.internal.books;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.row.Layout;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** Keeps one run's bad rows, and lets go of earlier ones that pass. */
public final class Quarantine {

    private final Session session;
    private final Shelf shelf;
    private final long source;
    private final long run;

    /** Only so many are held in memory. The rest leave at the end of a whole pass. */
    private final Set<Long> waiting;

    private final boolean hadRows;

    /** {@code source} tells the pipeline's source from others that feed the table. */
    public Quarantine(Session session, Shelf shelf, long source, long run, boolean hasRows) throws SQLException {
        this.session = session;
        this.shelf = shelf;
        this.source = source;
        this.run = run;
        this.hadRows = hasRows;
        this.waiting = new HashSet<>(
                hasRows ? session.list(shelf.sql(BookSql.QUARANTINED_IDS), row -> row.getLong(1)) : List.of());
    }

    /** The ids of the waiting rows that are among these computed ones. */
    public List<Long> passed(Layout layout, Batch rows) {
        if (waiting.isEmpty() || layout.identity.size() == 0) {
            return List.of();
        }
        Keys ids = Rejection.identify(layout, rows);
        return IntStream.range(0, rows.size())
                .filter(ids::isComplete)
                .mapToObj(ids::hash)
                .filter(waiting::contains)
                .toList();
    }

    /** An entry of this run stays: it is about another version of the row. */
    public void release(List<Long> ids) throws SQLException {
        delete(ids, run - 1);
    }

    public void add(List<Rejection> rejections) throws SQLException {
        if (rejections.isEmpty()) {
            return;
        }
        Map<Long, Rejection> byId = new LinkedHashMap<>();
        rejections.forEach(rejection -> byId.put(rejection.id(), rejection));
        delete(byId.keySet(), Long.MAX_VALUE);
        try (PreparedStatement insert = session.prepare(shelf.text(BookSql.ADD_QUARANTINED))) {
            for (Rejection rejection : byId.values()) {
                insert.setString(1, shelf.key());
                insert.setLong(2, rejection.id());
                insert.setLong(3, source);
                insert.setLong(4, run);
                insert.setString(5, rejection.key());
                insert.setString(6, rejection.cause());
                insert.setString(7, rejection.row());
                insert.addBatch();
            }
            insert.executeBatch();
        }
    }

    /** After a whole pass, a row that was not rejected again has been mended or has left the source. */
    public void releaseUnseen(Set<Long> sources) throws SQLException {
        for (long tried : hadRows ? sources : Set.<Long>of()) {
            session.execute(shelf.sql(BookSql.DELETE_UNSEEN_QUARANTINED, tried, run));
        }
    }

    private void delete(Collection<Long> ids, long upToRun) throws SQLException {
        if (ids.isEmpty()) {
            return;
        }
        try (PreparedStatement delete = session.prepare(shelf.text(BookSql.DELETE_QUARANTINED))) {
            for (long id : ids) {
                delete.setString(1, shelf.key());
                delete.setLong(2, id);
                delete.setLong(3, upToRun);
                delete.addBatch();
            }
            delete.executeBatch();
        }
    }
}
