package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.BackgroundLoader;
import dev.featwright.runtime.internal.db.Loader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.StoredColumn;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.db.Tally;
import dev.featwright.runtime.internal.deliver.Journal;
import dev.featwright.runtime.internal.deliver.JournalLoader;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.Table;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import dev.featwright.runtime.internal.sql.StandardSql;
import dev.featwright.runtime.internal.sql.Syntax;
import dev.featwright.runtime.internal.stored.Lookup;
import dev.featwright.runtime.internal.stored.RangeLookup;
import dev.featwright.runtime.spi.Template;
import java.sql.SQLException;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Tells new rows from stored ones, and writes what is new or differs. */
public final class TableWriter implements AutoCloseable {

    private final Session session;
    private final Table table;
    private final Layout layout;
    private final Step.Store store;
    private final Optional<Journal> journal;
    private final Loader loader;
    private final RangeLookup lookup;
    private final Comparison comparison;
    private final boolean readsAside;

    /** Columns that an adopted table declares NOT NULL. */
    private final int[] required;

    private boolean compares;
    private boolean expectsNew;
    private long deleted;

    /** With a session {@code aside} for the stored rows, those are read while earlier ones are written. */
    public TableWriter(
            Session session,
            Optional<Session> aside,
            Table table,
            Layout layout,
            StoredTable stored,
            Step.Store store,
            Optional<Journal> journal)
            throws SQLException {
        Syntax syntax = session.backend().syntax();
        this.session = session;
        this.table = table;
        this.layout = layout;
        this.store = store;
        this.journal = journal.filter(Journal::isFollowed);
        IntFunction<StoredColumn> columns = index ->
                stored.column(layout.stored.column(index).name(), syntax).orElseThrow();
        this.required = IntStream.range(layout.head.size(), layout.stamp)
                .filter(index -> columns.apply(index).required())
                .toArray();
        this.compares = store.access() != Step.Store.Access.FILL;
        this.expectsNew = store.access() == Step.Store.Access.SCATTERED_NEW;
        Loader direct = session.backend().loaders().open(session, table.sql(), stored);

        this.readsAside = aside.isPresent();
        Loader sending = readsAside ? new BackgroundLoader(direct) : direct;
        this.loader = this.journal
                .<Loader>map(notes -> new JournalLoader(sending, notes))
                .orElse(sending);
        this.comparison = loader.guardedUpsert(store.freshness().placeholder())
                .<Comparison>map(guarded -> new SqlComparison(layout, store.freshness(), loader, guarded))
                .orElseGet(() -> new JavaComparison(
                        layout,
                        store.freshness(),
                        loader,
                        index -> columns.apply(index).required()
                                || columns.apply(index).hasDefault()));
        this.lookup = new RangeLookup(
                aside.orElse(session),
                table,
                comparison.select(),
                comparison.selected(),
                stored.isIndexedInOrder(table.key(), syntax));
        if (store.access().isScattered()) {
            direct.expectScatteredKeys();
            lookup.expectScatteredKeys();
        }
    }

    /** False while the table is known to hold only this run's rows, none of which can come again. */
    public boolean compares() {
        return compares;
    }

    /** After a commit, other writers may have added rows. */
    public void startComparing() {
        compares = true;
    }

    /** As much of the stored rows as comparing needs. In a set that merges, that is all of them. */
    Lookup stored(Keys keys) throws SQLException {
        if (!compares) {
            return Lookup.of(new Batch(comparison.selected(), 0), table);
        }
        if (!readsAside) {
            flush();
        }
        return lookup.read(keys);
    }

    /** Sends rows of distinct keys. */
    public Tally send(Batch rows) throws SQLException {
        requireFilled(rows);
        if (!compares || rows.size() == 0) {
            insert(rows);
            return new Tally(rows.size(), 0, 0);
        }
        expectsNew = expectsNew && loader.tryInsert(rows);
        if (expectsNew) {
            return new Tally(rows.size(), 0, 0);
        }
        Optional<Tally> unread = store.write() == Write.UPSERT ? comparison.upsertUnread(rows) : Optional.empty();
        return unread.isPresent()
                ? unread.get()
                : compare(rows, stored(Keys.leading(rows, table.key().size())));
    }

    /** The same, where the stored rows have been read. */
    Tally send(Batch rows, Lookup stored) throws SQLException {
        requireFilled(rows);
        return compare(rows, stored);
    }

    private Tally compare(Batch rows, Lookup stored) throws SQLException {
        Keys keys = Keys.leading(rows, table.key().size());
        int[] matches = stored.matches(keys);
        requireNew(keys, matches);
        Batch added = rows.where(row -> matches[row] == KeyIndex.ABSENT);
        int updated = comparison.rewrite(rows, matches, stored.rows());
        insert(added);
        return new Tally(added.size(), updated, rows.size() - added.size() - updated);
    }

    /** Marks the stored rows of bad source rows, which no delta would otherwise try again. */
    void markForRetry(Batch placeholders) throws SQLException {
        Keys keys = Keys.leading(placeholders, table.key().size());
        flush();
        Lookup stored = Lookup.rows(session, table, keys);
        Batch marked = new Batch(table.columns(), 0);
        Keys heads = Keys.leading(placeholders, layout.head.size());
        Keys storedHeads = Keys.leading(stored.rows(), layout.head.size());
        BitSet done = new BitSet();
        for (int row = 0; row < keys.size(); row++) {
            int match = stored.index().find(keys, row);
            if (match != KeyIndex.ABSENT
                    && !done.get(match)
                    && heads.same(row, storedHeads, match)
                    && !store.freshness().isStale(Stamps.of(stored.rows().vector(layout.stamp), match))) {
                done.set(match);
                int copy = marked.addRow(stored.rows(), match);
                marked.vector(layout.stamp).setLong(copy, Stamps.RETRY);
            }
        }
        if (marked.size() > 0) {
            loader.update(marked, IntStream.range(0, marked.width()).boxed().toList());
        }
    }

    public void delete(Batch rows) throws SQLException {
        flush();
        journal.ifPresent(notes -> notes.add(rows));
        deleted += Deletes.each(
                session, table, Template.DELETE, Keys.leading(rows, table.key().size()));
    }

    public void deleteAll() throws SQLException {
        long rows = Inspector.countRows(session, table);
        deleted += rows;
        journal.filter(notes -> rows > 0).ifPresent(Journal::deletedAll);
        session.execute(table.sql().get(StandardSql.DELETE_ALL));
    }

    /** The rows deleted since the last call. */
    public long takeDeleted() {
        long count = deleted;
        deleted = 0;
        return count;
    }

    /** Must come before any other statement on the session. */
    public void flush() throws SQLException {
        loader.flush();
    }

    private void insert(Batch rows) throws SQLException {
        if (rows.size() > 0) {
            loader.insert(rows);
        }
    }

    private void requireNew(Keys keys, int[] matches) {
        for (int row = 0; store.write() == Write.INSERT && row < matches.length; row++) {
            if (matches[row] != KeyIndex.ABSENT) {
                throw new Failure(
                        Stage.WRITE,
                        "The key " + keys.describe(row) + " is already stored in " + table.name()
                                + ", and Write.INSERT only adds rows. Use Write.UPSERT to update it.");
            }
        }
    }

    private void requireFilled(Batch rows) {
        for (int row = 0; required.length > 0 && row < rows.size(); row++) {
            for (int column : required) {
                if (rows.vector(column).isNull(row)) {
                    throw new BadRow(
                            Stage.WRITE,
                            table.key().size() == 0
                                    ? ""
                                    : Keys.leading(rows, table.key().size()).describe(row),
                            "feature \"" + rows.schema().column(column).name()
                                    + "\": it is NULL, NaN or infinite, and the table's column is NOT NULL",
                            null);
                }
            }
        }
    }

    @Override
    public void close() throws SQLException {
        loader.close();
    }
}
