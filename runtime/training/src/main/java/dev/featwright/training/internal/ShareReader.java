package dev.featwright.training.internal;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.sql.Placeholders;
import dev.featwright.runtime.internal.stored.Lookup;
import dev.featwright.runtime.spi.Template;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;

/**
 * Reads a share's rows into a {@link History}. It scans the table, which is far quicker for each row than a look-up. Once
 * that has cost as much as looking up every spine row would, it does that instead.
 */
record ShareReader(Session session, Share share, History history) {

    private static final int ROWS_PER_LOOK_UP = 50;

    /** False if the table is too large for a spine of this size. */
    boolean scan(long spineRows) {
        long most = ROWS_PER_LOOK_UP * (spineRows + 1);
        long count = 0;
        try (BatchReader rows = share.scan(session).upTo(most)) {
            for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                Interrupts.check();
                history.add(batch);
                count += batch.size();
            }
        }
        return count < most;
    }

    void lookUp(Batch probes) {
        boolean hasHistory = share.choice().join().set().eventTime().isPresent();
        String sql = hasHistory
                ? share.select(Template.WHERE_KEY_AS_OF)
                : Placeholders.marks(
                        share.select(Template.WHERE_KEY_IN),
                        "keys",
                        1,
                        share.layout().key.size());
        Keys keys = Keys.leading(probes, share.layout().key.size());
        Vector times = probes.vector(keys.width());
        try {
            session.reuseInBulk(sql, query -> {
                for (int row = 0; row < keys.size(); row++) {
                    Interrupts.check();
                    if (keys.isComplete(row) && !(hasHistory && times.isNull(row))) {
                        Lookup.bind(session, query, keys, row);
                        if (hasHistory) {
                            walkBack(query, share.choice().asOf().latest(times.type(), times.getLong(row)));
                        } else {
                            fetch(query);
                        }
                    }
                }
            });
        } catch (SQLException e) {
            throw Failure.of(Stage.FETCH, "read " + name(), e);
        }
    }

    /** Reads the key's rows from a tick backwards, up to the first that had been edited by then. */
    private void walkBack(PreparedStatement query, long latest) throws SQLException {
        int dated = share.layout().key.size();
        int edited = share.positionOf(share.choice().asOf().edited());
        Batch cell = new Batch(share.read().select(List.of(dated)), 1);
        Vector upTo = cell.vector(0);
        ValueType type = upTo.type();
        cell.addRow();
        for (long bound = AsOf.floor(type, latest); ; ) {
            upTo.setLong(0, bound);
            session.backend().binder().bind(query, dated + 1, upTo, 0);
            Batch found = fetch(query);
            if (found.size() == 0 || edited < 0 || isBy(found.vector(edited), latest)) {
                return;
            }
            bound = Math.min(bound, found.vector(dated).getLong(0)) - 1;
        }
    }

    private static boolean isBy(Vector time, long latest) {
        return !time.isNull(0) && AsOf.knownFrom(time.type(), time.getLong(0)) <= latest;
    }

    private Batch fetch(PreparedStatement query) throws SQLException {
        Batch found = new Batch(share.read(), 1);
        try (ResultSet rows = query.executeQuery()) {
            session.backend().reader().read(rows, Lookup.cells(session, share.read()), found, Integer.MAX_VALUE);
        }
        history.add(found);
        return found;
    }

    private String name() {
        return share.table().name().toString();
    }
}
