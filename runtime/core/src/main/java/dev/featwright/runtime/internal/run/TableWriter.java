package dev.featwright.runtime.internal.run;

import dev.featwright.runtime.ChunkReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.db.Loader;
import dev.featwright.runtime.internal.db.Session;
import dev.featwright.runtime.internal.db.StoredTable;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.plan.Target;
import dev.featwright.runtime.internal.row.BadRow;
import dev.featwright.runtime.internal.sql.StandardSql;
import java.sql.SQLException;
import java.time.Duration;
import java.util.stream.IntStream;

/**
 * Compares computed rows with stored ones in Java, and sends only what is new or differs. So counts never come from a
 * driver, and no collation hides a change.
 */
final class TableWriter implements AutoCloseable {

    private final Session session;
    private final Target target;
    private final Step.Store store;
    private final Loader loader;
    /** Columns that an adopted table declares NOT NULL. */
    private final int[] required;

    private final boolean compares;
    private long chunks;
    private long deleted;
    private boolean hasWritten;

    TableWriter(Session session, Target target, StoredTable table, Step.Store store) throws SQLException {
        this.session = session;
        this.target = target;
        this.store = store;
        Schema columns = target.definition().columns();
        this.required = IntStream.range(target.keyWidth(), columns.size())
                .filter(index -> table.column(columns.column(index).name(), target.syntax())
                        .orElseThrow()
                        .required())
                .toArray();
        this.compares = target.keyWidth() > 0 && store.write() != Write.OVERWRITE && Inspector.hasRows(session, target);
        this.loader = session.backend().loaders().open(session, target.sql(), table);
    }

    ChunkReport write(Chunk chunk) throws SQLException {
        long start = System.nanoTime();
        Batch rows = chunk.rows();
        Batch added = rows;
        Batch changed = new Batch(rows.schema(), 0);
        if (rows.size() > 0) {
            requireFilled(rows);
            beforeFirstRow();
            if (compares) {
                loader.flush();
                Keys keys = Keys.leading(rows, target.keyWidth());
                Lookup stored = Lookup.rows(session, target, keys);
                int[] matches = IntStream.range(0, rows.size())
                        .map(row -> stored.index().find(keys, row))
                        .toArray();
                requireNew(keys, matches);
                added = rows.where(row -> matches[row] == KeyIndex.ABSENT);
                changed = rows.where(
                        row -> matches[row] != KeyIndex.ABSENT && differs(rows, row, stored.rows(), matches[row]));
            }
            if (changed.size() > 0) {
                loader.upsert(changed);
            }
            if (added.size() > 0) {
                loader.insert(added);
            }
        }
        return new ChunkReport(
                ++chunks,
                chunk.fetched(),
                chunk.fetched() - rows.size(),
                added.size(),
                changed.size(),
                rows.size() - added.size() - changed.size(),
                Duration.ofNanos(chunk.fetchNanos()),
                Duration.ofNanos(chunk.computeNanos()),
                Duration.ofNanos(System.nanoTime() - start));
    }

    /** Sends what was held back, and gives the number of rows deleted. */
    long finish() throws SQLException {
        if (!hasWritten && store.refuseEmpty()) {
            throw new Failure(
                    Stage.WRITE,
                    "The source is empty, so Write.OVERWRITE would delete every row of " + target.table()
                            + ". If that is meant, add allowEmptySource(true).");
        }
        beforeFirstRow();
        loader.flush();
        return deleted;
    }

    /** Not sooner: a large delete can lock SQLite before the reader has begun. */
    private void beforeFirstRow() throws SQLException {
        if (!hasWritten && store.write() == Write.OVERWRITE) {
            deleted = Inspector.countRows(session, target);
            session.execute(target.sql().get(StandardSql.DELETE_ALL));
        }
        hasWritten = true;
    }

    private void requireNew(Keys keys, int[] matches) {
        for (int row = 0; store.write() == Write.INSERT && row < matches.length; row++) {
            if (matches[row] != KeyIndex.ABSENT) {
                throw new Failure(
                        Stage.WRITE,
                        "The key " + keys.describe(row) + " is already stored in " + target.table()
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
                            target.keyWidth() == 0
                                    ? ""
                                    : Keys.leading(rows, target.keyWidth()).describe(row),
                            "feature \"" + rows.schema().column(column).name()
                                    + "\": it is NULL, NaN or infinite, and the table's column is NOT NULL",
                            null);
                }
            }
        }
    }

    private boolean differs(Batch rows, int row, Batch stored, int storedRow) {
        for (int column = target.keyWidth(); column < rows.width(); column++) {
            if (!rows.vector(column).same(row, stored.vector(column), storedRow)) {
                return true;
            }
        }
        return stored.fault(storedRow) != null;
    }

    @Override
    public void close() throws SQLException {
        loader.close();
    }
}
