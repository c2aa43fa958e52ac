package dev.featwright.runtime.internal.key;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.Daemons;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;

/** A stable sort of rows in flat memory: another thread writes sorted runs to temporary files, and they are merged. */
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
    private final BatchFormat format;
    private List<Batch> held = new ArrayList<>();
    private long heldBytes;
    private int pieceRows = 1;

    /** While it lasts, its thread owns the runs. */
    private CompletableFuture<Void> spill = CompletableFuture.completedFuture(null);

    public Sorter(Schema schema, List<Integer> by) {
        this(schema, by, RUN_BYTES);
    }

    Sorter(Schema schema, List<Integer> by, long runBytes) {
        this.schema = schema;
        this.by = by;
        this.runBytes = runBytes;
        this.format = new BatchFormat(schema);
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

    /** The batch must not change afterwards. */
    public void add(Batch rows) {
        if (rows.size() > 0) {
            held.add(rows);
            heldBytes += format.weight(rows);
        }
        if (heldBytes >= runBytes) {
            awaitSpill();
            List<Batch> full = held;
            long bytes = heldBytes;
            held = new ArrayList<>();
            heldBytes = 0;
            spill = CompletableFuture.runAsync(
                    () -> {
                        addRun(full, bytes, 0);
                        mergeFullLevels();
                    },
                    work -> Daemons.start("sorter", work));
        }
    }

    /** No row may be added after this. Closing the result closes the sorter. */
    public BatchReader sorted(int chunkSize) {
        awaitSpill();
        addRun(held, heldBytes, Long.MAX_VALUE);
        return new MergedRuns(schema, by, runs.stream().map(Run::pieces).toList(), chunkSize);
    }

    private void awaitSpill() {
        try {
            spill.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    /** Empties the list. */
    private void addRun(List<Batch> batches, long bytes, long memoryBytes) {
        Batch all = new Batch(schema, batches.stream().mapToInt(Batch::size).sum());
        batches.forEach(batch -> all.addRows(batch, 0, batch.size()));
        batches.clear();
        int[] order = RowOrder.of(Keys.at(all, by));
        pieceRows = (int) Math.max(1, Math.min(all.size(), PIECE_BYTES * all.size() / Math.max(1, bytes)));
        Run run = new Run(new Spool<>(format, memoryBytes), 0);
        runs.add(run);
        boolean inOrder =
                all.faults().isEmpty() && IntStream.range(0, order.length).allMatch(row -> order[row] == row);
        for (int start = 0; start < order.length; start += pieceRows) {
            int end = Math.min(order.length, start + pieceRows);
            run.pieces.add(inOrder ? all.slice(start, end) : all.pick(order, start, end));
        }
    }

    /** Levels never rise along the list, so the last runs can be merged without changing the order of equal rows. */
    private void mergeFullLevels() {
        while (runs.size() >= RUNS_PER_MERGE
                && runs.get(runs.size() - RUNS_PER_MERGE).level == runs.get(runs.size() - 1).level) {
            List<Run> last = runs.subList(runs.size() - RUNS_PER_MERGE, runs.size());
            Run merged = new Run(new Spool<>(format, 0), last.get(0).level + 1);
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
        spill.exceptionally(failure -> null).join();
        runs.forEach(run -> run.pieces.close());
    }
}
