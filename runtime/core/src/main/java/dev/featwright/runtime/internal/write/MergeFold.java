package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.merge.Fold;
import dev.featwright.runtime.internal.merge.Total;
import dev.featwright.runtime.internal.merge.UnfitTotal;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Supplier;

/**
 * Merges a key's rows into its stored totals, or rebuilds them. Whether an event has been taken is asked here, under the
 * lock, so no event counts twice whatever the source query saw.
 */
final class MergeFold implements Fold {

    static final String MISSING = "have left the source, or are now filtered out";

    private final Session session;
    private final Placement placement;
    private final Layout layout;
    private final Step.Store store;
    private final TableWriter writer;
    private final Optional<TakenEvents> taken;
    private final List<Total> totals;

    /** The totals of only the events at hand. If those are all that a key has, they replace the stored ones. */
    private final List<Total> afresh;

    private IntPredicate wasTaken = row -> false;

    private Batch emptied;

    // The key that is being folded.
    private Batch first;
    private int firstRow;
    private boolean continues;
    private boolean rebuilds;

    private boolean touched;
    private long stamp;
    private long events;
    private long upserts;
    private long eventsNotSeen;
    private boolean corrects;
    private long eventsToCorrect;

    MergeFold(Session session, Placement placement, Step.Store store, TableWriter writer, Optional<TakenEvents> taken) {
        this.session = session;
        this.placement = placement;
        this.layout = placement.layout();
        this.store = store;
        this.writer = writer;
        this.taken = taken;
        this.totals = Total.of(layout);
        this.afresh = Total.of(layout);
        this.emptied = new Batch(layout.identity, 0);
        this.first = emptied;
    }

    static Failure cannotRebuild(Placement placement, String why) {
        return new Failure(
                Stage.WRITE,
                "The totals in " + placement.name() + " cannot be rebuilt: " + why
                        + ". To keep them and go on adding to them, "
                        + "run the delta with onChange(OnChange.ACCEPT). To start again from the source, use write(Write.OVERWRITE).");
    }

    @Override
    public void beginChunk(Batch rows, Supplier<Keys> newKeys) throws SQLException {
        // Where stored rows are read aside, the last chunk may still be on its way.
        writer.flush();
        if (store.forgetsByKey() && placement.events().isPresent()) {
            Deletes.each(session, placement.events().get(), Template.DELETE_HISTORY, newKeys.get());
        }
        if (taken.isPresent()) {
            wasTaken = taken.get().begin(rows, writer.compares(), store.redo() != Step.Store.Redo.NONE);
        }
    }

    @Override
    public void open(Batch rows, int row, Batch stored, int match) {
        first = rows;
        firstRow = row;
        boolean isStored = match != KeyIndex.ABSENT;
        boolean isStale = isStored && store.freshness().isStale(Stamps.of(stored.vector(layout.stamp), match));
        rebuilds =
                isStored && (store.redo() == Step.Store.Redo.ALL || (store.redo() == Step.Store.Redo.STALE && isStale));
        continues = isStored && !rebuilds;
        touched = false;
        stamp = continues && isStale ? Stamps.MIXED : store.freshness().stamp();
        // A row that was there before the table was adopted counts as one that was upserted.
        long storedEvents = isStored ? count(stored, layout.eventCount, match, 0) : 0;
        long storedUpserts = isStored ? count(stored, layout.eventCount + 1, match, 1) : 0;
        if (rebuilds && storedUpserts > 0) {
            throw cannotRebuild(placement, "those of " + key() + " hold values that did not come from the source");
        }
        events = continues ? storedEvents : 0;
        upserts = storedUpserts;
        eventsNotSeen = rebuilds ? storedEvents : 0;
        corrects = store.corrects() && continues && storedUpserts == 0;
        eventsToCorrect = storedEvents;
        totals.forEach(Total::clear);
        afresh.forEach(Total::clear);
        if (continues) {
            resume(stored, match);
        }
    }

    @Override
    public void add(Batch rows, int row) {
        boolean again = wasTaken.test(row);
        eventsNotSeen -= again ? 1 : 0;
        boolean bad = Stamps.isPlaceholder(rows.vector(layout.stamp).getLong(row));
        eventsToCorrect -= again && !bad ? 1 : 0;
        if (again && !bad && store.corrects() && taken.orElseThrow().hasMoved(row)) {
            throw new Failure(
                    Stage.WRITE,
                    "An event of " + key() + " has been counted under another key in " + placement.name()
                            + ", and cannot be taken out of that total. To start again from the source, use write(Write.OVERWRITE).");
        }
        if (corrects && !bad) {
            addTo(afresh, rows, row);
        }
        if (again && !rebuilds) {
            return;
        }
        if (bad) {
            if (again) {
                taken.orElseThrow().giveBack(row);
            }
            return;
        }
        touched = true;
        if (taken.isEmpty()) {
            upserts++;
        } else {
            events++;
            if (!again) {
                taken.get().take(row);
            }
        }
        addTo(totals, rows, row);
    }

    private void addTo(List<Total> all, Batch rows, int row) {
        Total.addToAll(
                all, rows, row, () -> taken.map(ids -> ids.sortableId(row)).orElse(null));
    }

    @Override
    public void close(Batch out) {
        if (eventsNotSeen > 0) {
            throw cannotRebuild(placement, eventsNotSeen + " of the events that went into " + key() + " " + MISSING);
        }
        boolean corrected = corrects && eventsToCorrect == 0;
        if (!touched && !corrected) {
            if (rebuilds) {
                emptied.addRow(first, firstRow);
            }

            return;
        }
        int row = out.addRow();
        for (int column = 0; column < layout.identity.size(); column++) {
            out.vector(column).copy(row, first.vector(column), firstRow);
        }
        out.vector(layout.stamp).setLong(row, corrected ? store.freshness().stamp() : stamp);
        out.vector(layout.eventCount).setLong(row, events);
        out.vector(layout.eventCount + 1).setLong(row, upserts);
        forEachTotal(corrected ? afresh : totals, total -> total.write(out, row));
    }

    @Override
    public void endChunk() throws SQLException {
        writer.flush();
        if (taken.isPresent()) {
            taken.get().endChunk();
        }
        writer.delete(emptied);
        emptied = new Batch(layout.identity, 0);
    }

    private void resume(Batch stored, int match) {
        Batch.Fault fault = stored.fault(match);
        if (fault != null) {
            throw Decoder.badStoredRow(layout, stored, match, fault.column(), fault.reason(), null);
        }
        forEachTotal(totals, total -> {
            if (!stored.vector(total.column()).isNull(match)) {
                total.resume(stored, match);
            }
        });
    }

    private void forEachTotal(List<Total> all, Consumer<Total> action) {
        UnfitTotal.naming(layout, first, firstRow, all, action);
    }

    private static long count(Batch stored, int column, int row, long ifNull) {
        return stored.vector(column).isNull(row)
                ? ifNull
                : stored.vector(column).getLong(row);
    }

    private String key() {
        return Keys.leading(first, layout.identity.size()).describe(firstRow);
    }
}
