package dev.featwright.runtime.internal.key;

import java.util.stream.IntStream;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.ArrayList;
import java.util.List;

/** A stable sort of rows in flat memory: sorted runs go to temporary files, and are merged. */
public final class Sorter implements AutoCloseable {

    private static final long RUN_BYTES = 8 << 20;
    private static final long PIECE_BYTES = 64 << 10;
    private static final int RUNS_PER_MERGE = 32;

    /** Sorted rows. Its level says how many merges made it. */
    private record Run(Spool<Batch> pieces, int level) {}

    private final Schema schema;
    private final List<Integer> by;
    private final long runBytes;
    private final List<Run> runs = new ArrayList<>();
    private Batch held;
    private long heldBytes;
    private int pieceRows = 1;

    public Sorter(Schema schema, List<Integer> by) {
        this(schema, by, RUN_BYTES);
    }

    Sorter(Schema schema, List<Integer> by, long runBytes) {
        this.schema = schema;
        this.by = by;
        this.runBytes = runBytes;
        this.held = new Batch(schema, 0);
    }

    /** For rows that start with their key. */
    public static List<Integer> leading(int columns) {
        return IntStream.range(0, columns).boxed().toList();
    }

    /** Reads all that a reader has, and gives it again in order. */
    public static BatchReader sort(BatchReader rows, Schema schema, List<Integer> by, int chunkSize) {
        Sorter sorter = new Sorter(schema, by);
        try (rows) {
            for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                sorter.add(batch);
            }
            return sorter.sorted(chunkSize);
        } catch (RuntimeException e) {
            sorter.close();
            throw e;
        }
    }

    public void add(Batch rows) {
        held.addRows(rows, 0, rows.size());
        heldBytes += rows.weight();
        if (heldBytes >= runBytes) {
            endRun(0);
            mergeFullLevels();
        }
    }

    /** No row may be added after this. Closing the result closes the sorter. */
    public BatchReader sorted(int chunkSize) {
        endRun(Long.MAX_VALUE);
        return new MergedRuns(schema, by, runs.stream().map(Run::pieces).toList(), chunkSize);
    }

    private void endRun(long memoryBytes) {
        int[] order = RowOrder.of(Keys.at(held, by));
        pieceRows = (int) Math.max(1, Math.min(held.size(), PIECE_BYTES * held.size() / Math.max(1, heldBytes)));
        Run run = new Run(new Spool<>(new BatchFormat(schema), memoryBytes), 0);
        runs.add(run);
        for (int start = 0; start < order.length; start += pieceRows) {
            run.pieces.add(held.pick(order, start, Math.min(order.length, start + pieceRows)));
        }
        held = new Batch(schema, 0);
        heldBytes = 0;
    }

    /** Levels never rise along the list, so the last runs can be merged without changing the order of equal rows. */
    private void mergeFullLevels() {
        while (runs.size() >= RUNS_PER_MERGE
                && runs.get(runs.size() - RUNS_PER_MERGE).level == runs.get(runs.size() - 1).level) {
            List<Run> last = runs.subList(runs.size() - RUNS_PER_MERGE, runs.size());
            Run merged = new Run(new Spool<>(new BatchFormat(schema), 0), last.get(0).level + 1);
            try (BatchReader rows =
                    new MergedRuns(schema, by, last.stream().map(Run::pieces).toList(), pieceRows)) {
                last.clear();
                runs.add(merged);
                for (Batch piece = rows.next(); piece != null; piece = rows.next()) {
                    merged.pieces.add(piece);
                }
            }
        }
    }

    @Override
    public void close() {
        runs.forEach(run -> run.pieces.close());
    }
}
