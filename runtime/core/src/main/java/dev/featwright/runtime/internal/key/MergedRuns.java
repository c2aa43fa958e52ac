package dev.featwright.runtime.internal.key;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Several sorted runs as one. Of equal rows, that of the earlier run comes first. */
final class MergedRuns implements BatchReader {

    private static final int FIRST_CAPACITY = 1024;

    private final Schema schema;
    private final List<Integer> by;
    private final List<Spool<Batch>> runs;
    private final int chunkSize;
    private final PriorityQueue<Cursor> cursors = new PriorityQueue<>(Cursor::compareTo);

    MergedRuns(Schema schema, List<Integer> by, List<Spool<Batch>> runs, int chunkSize) {
        this.schema = schema;
        this.by = by;
        this.runs = runs;
        this.chunkSize = chunkSize;
        IntStream.range(0, runs.size()).forEach(this::enqueue);
    }

    @Override
    public @Nullable Batch next() {
        if (cursors.isEmpty()) {
            return null;
        }
        Batch batch = new Batch(schema, Math.min(chunkSize, FIRST_CAPACITY));
        while (batch.size() < chunkSize && !cursors.isEmpty()) {
            Cursor least = cursors.remove();
            Cursor rival = cursors.peek();
            // Staying with one run while it leads makes rows that were already in order cheap.
            int start = least.row;
            int end = (int) Math.min(least.piece.size(), (long) start + chunkSize - batch.size());
            do {
                least.row++;
            } while (least.row < end && (rival == null || least.compareTo(rival) < 0));
            batch.addRows(least.piece, start, least.row);
            if (least.hasRow()) {
                cursors.add(least);
            } else {
                enqueue(least.run);
            }
        }
        return batch;
    }

    private void enqueue(int run) {
        Batch piece = runs.get(run).poll();
        if (piece != null) {
            cursors.add(new Cursor(run, piece, Keys.at(piece, by)));
        }
    }

    @Override
    public void close() {
        runs.forEach(Spool::close);
    }

    private static final class Cursor {
        private final int run;
        private final Batch piece;
        private final Keys keys;
        private int row;

        Cursor(int run, Batch piece, Keys keys) {
            this.run = run;
            this.piece = piece;
            this.keys = keys;
        }

        boolean hasRow() {
            return row < piece.size();
        }

        int compareTo(Cursor other) {
            int order = keys.compare(row, other.keys, other.row);
            return order != 0 ? order : Integer.compare(run, other.run);
        }
    }
}
