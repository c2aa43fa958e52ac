package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Freshness;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.CellOrder;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.internal.stored.Lookup;
import dev.featwright.runtime.internal.stored.RangeLookup;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** The delta, decided in Java by look-ups. It is what {@link Template#WHERE_NEW} decides where SQL can be trusted. */
public final class NewRows {

    private final Layout layout;
    private final Table table;
    private final Optional<Freshness> redone;
    private final Optional<RangeLookup> events;
    private final RangeLookup stored;

    public NewRows(Context context, Step.Read.Delta delta) {
        Session session = context.session();
        this.layout = context.layout();
        this.table = context.placement().table();
        this.redone = delta.redone();
        this.events = context.placement()
                .events()
                .map(taken -> new RangeLookup(session, taken, Template.SELECT_KEYS, taken.key(), true));
        this.stored = layout.updatedAt == Layout.NONE && redone.isEmpty()
                ? new RangeLookup(session, table, Template.SELECT_KEYS, table.key(), delta.indexedInOrder())
                : new RangeLookup(session, table, Template.SELECT_STAMPS, layout.stamps, delta.indexedInOrder());
    }

    /** A look-up on a connection that is still streaming would make a driver buffer all the rest. */
    static BatchReader of(Context context, Step.Read.Delta delta, BatchReader rows, Schema schema) {
        return Spool.drain(rows, schema).map(new NewRows(context, delta)::among);
    }

    /** Those of some source rows that a run must compute. They need have only the columns that decide it. */
    public Batch among(Batch source) {
        if (events.isEmpty()) {
            return source.where(newerOrStale(source));
        }
        IntPredicate untaken = untaken(events.get(), source);
        return source.where(redone.isEmpty() ? untaken : untaken.or(newerOrStale(source)));
    }

    /** The same for a session that cannot see yet that the run has forgotten the events of deleted keys. */
    public Batch amongWithOrphans(Batch source) {
        return source.where(untaken(events.orElseThrow(), source).or(newerOrStale(source)));
    }

    /** Those of some source rows that are a taken event, or have the key and {@code updatedAt} of a stored row. */
    Batch repeatsAmong(Batch source) {
        if (events.isPresent()) {
            return source.where(untaken(events.get(), source).negate());
        }
        Keys keys = Keys.at(source, layout.identityInputs);
        Keys heads = Keys.at(source, layout.headInputs);
        Lookup found = lookUp(stored, keys);
        Keys storedHeads = Keys.leading(found.rows(), layout.head.size());
        int[] matches = found.matches(keys);
        return source.where(row -> matches[row] != KeyIndex.ABSENT && heads.same(row, storedHeads, matches[row]));
    }

    private IntPredicate untaken(RangeLookup taken, Batch source) {
        Keys ids = Keys.at(source, source.schema().positionsOf(layout.eventId));
        KeyIndex index = lookUp(taken, ids).index();
        return row -> index.find(ids, row) == KeyIndex.ABSENT;
    }

    private IntPredicate newerOrStale(Batch source) {
        List<Integer> head = source.schema().positionsOf(layout.head);
        Keys keys = Keys.at(source, head.subList(0, layout.identity.size()));
        Lookup found = lookUp(stored, keys);
        return row -> {
            int match = found.index().find(keys, row);
            if (match == KeyIndex.ABSENT) {
                return true;
            }
            int age = 0;
            if (layout.updatedAt != Layout.NONE) {
                Vector times = source.vector(head.get(layout.updatedAt));
                age = times.isNull(row)
                        ? 1
                        : CellOrder.compare(times, row, found.rows().vector(layout.updatedAt), match);
            }
            return age > 0
                    || (age == 0
                            && redone.isPresent()
                            && redone.get().isStale(Stamps.of(found.rows().vector(layout.head.size()), match)));
        };
    }

    private Lookup lookUp(RangeLookup lookup, Keys keys) {
        try {
            return lookup.read(keys);
        } catch (SQLException e) {
            throw Failure.of(Stage.FETCH, "read the keys of " + table.name(), e);
        }
    }
}
