package dev.featwright.runtime.internal.write;

import dev.featwright.runtime.ChunkReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.internal.Failure;
import dev.featwright.runtime.internal.books.Quarantine;
import dev.featwright.runtime.internal.call.Effort;
import dev.featwright.runtime.internal.compute.Chunk;
import dev.featwright.runtime.internal.db.Tally;
import dev.featwright.runtime.internal.plan.Placement;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.row.Stamps;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Takes each chunk apart: bad rows go to the quarantine, and the others to their tables. */
public final class ChunkWriter {

    private final Placement placement;
    private final Layout layout;
    private final Step.Store store;
    private final Optional<Quarantine> quarantine;
    private final Destination tables;
    private long chunks;
    private boolean hasRows;

    public ChunkWriter(Destination tables, Placement placement, Step.Store store, Optional<Quarantine> quarantine) {
        this.tables = tables;
        this.placement = placement;
        this.layout = placement.layout();
        this.store = store;
        this.quarantine = quarantine;
    }

    ChunkReport write(Chunk chunk) throws SQLException {
        long start = System.nanoTime();
        Batch good = Stamps.withoutPlaceholders(layout, chunk.rows());
        if (good.size() > 0) {
            beforeFirstRow();
        }
        if (quarantine.isPresent()) {
            List<Long> passed = quarantine.get().passed(layout, good);
            if (!passed.isEmpty() || !chunk.rejections().isEmpty()) {
                tables.flush();
                quarantine.get().release(passed);
                quarantine.get().add(chunk.rejections());
            }
        }
        Tally tally = tables.write(chunk, good);
        Effort effort = chunk.effort();
        return new ChunkReport(
                ++chunks,
                effort.fetched(),
                effort.filtered(),
                chunk.rejections().size(),
                tally.inserted(),
                tally.updated(),
                tally.unchanged(),
                Duration.ofNanos(effort.fetchNanos()),
                Duration.ofNanos(effort.computeNanos()),
                Duration.ofNanos(System.nanoTime() - start));
    }

    void flush() throws SQLException {
        tables.flush();
    }

    public void finish() throws SQLException {
        if (!hasRows && store.refuseEmpty()) {
            throw emptySource("Write.OVERWRITE", placement);
        }
        beforeFirstRow();
        tables.finish();
    }

    public static Failure emptySource(String culprit, Placement placement) {
        return new Failure(
                Stage.WRITE,
                "The source is empty, or all its rows are filtered out or bad, so " + culprit
                        + " would delete every row of " + placement.name()
                        + ". If that is meant, add allowEmptySource(true).");
    }

    /** Not sooner: a large delete can lock SQLite before the reader has begun. */
    private void beforeFirstRow() throws SQLException {
        if (!hasRows) {
            tables.begin();
        }
        hasRows = true;
    }
}
