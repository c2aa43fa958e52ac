package dev.featwright.runtime.internal.key;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Passes rows on as long as their keys ascend, and sorts the rest. A table takes rows in key order several times faster
 * than in random order, and a source that is in order already need not be read to its end first.
 */
public final class AscendingRows implements BatchReader {

    /** Fewer may ascend by chance, and are sorted with the rest. */
    static final int FEWEST_IN_ORDER = 16;

    private final Schema schema;
    private final List<Integer> by;
    private final int chunkSize;
    private final Deque<Batch> inOrder = new ArrayDeque<>();
    private BatchReader rows;
    private @Nullable Keys previous;
    private @Nullable Batch outOfOrder;
    private long count;
    private boolean sorted;

    public AscendingRows(BatchReader rows, Schema schema, List<Integer> by, int chunkSize) {
        this.rows = rows;
        this.schema = schema;
        this.by = by;
        this.chunkSize = chunkSize;
    }

    @Override
    public @Nullable Batch next() {
        if (sorted) {
            return rows.next();
        }
        while (outOfOrder == null && (inOrder.isEmpty() || count < FEWEST_IN_ORDER)) {
            Batch batch = rows.next();
            if (batch == null) {
                return inOrder.poll();
            }
            split(batch);
        }
        if (outOfOrder == null || (count >= FEWEST_IN_ORDER && !inOrder.isEmpty())) {
            return inOrder.poll();
        }
        sortRest(outOfOrder);
        return rows.next();
    }

    private void split(Batch batch) {
        Keys keys = Keys.at(batch, by);
        int ascending = keys.ascendingAfter(previous);
        previous = keys;
        count += ascending;
        if (ascending > 0) {
            inOrder.add(ascending == batch.size() ? batch : batch.slice(0, ascending));
        }
        if (ascending < batch.size()) {
            outOfOrder = batch.slice(ascending, batch.size());
        }
    }

    private void sortRest(Batch last) {
        BatchReader rest = rows;
        inOrder.add(last);
        sorted = true;
        // The sort closes the rest, whether or not it fails.
        rows = BatchReader.of(() -> null, () -> {});
        rows = Sorter.sort(
                BatchReader.of(() -> inOrder.isEmpty() ? rest.next() : inOrder.poll(), rest::close),
                schema,
                by,
                chunkSize);
    }

    @Override
    public void close() {
        rows.close();
    }
}
