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

    private final Schema schema;
    private final List<Integer> by;
    private final int chunkSize;
    private BatchReader rows;
    private @Nullable Keys previous;
    private @Nullable Batch firstUnsorted;
    private boolean sorted;

    public AscendingRows(BatchReader rows, Schema schema, List<Integer> by, int chunkSize) {
        this.rows = rows;
        this.schema = schema;
        this.by = by;
        this.chunkSize = chunkSize;
    }

    @Override
    public @Nullable Batch next() {
        if (firstUnsorted != null) {
            BatchReader rest = rows;
            Deque<Batch> first = new ArrayDeque<>(List.of(firstUnsorted));
            firstUnsorted = null;
            sorted = true;
            // The sort closes the rest, whether or not it fails.
            rows = BatchReader.of(() -> null, () -> {});
            rows = Sorter.sort(
                    BatchReader.of(() -> first.isEmpty() ? rest.next() : first.poll(), rest::close), schema, by, chunkSize);
        }
        Batch batch = rows.next();
        if (batch == null || sorted) {
            return batch;
        }
        Keys keys = Keys.at(batch, by);
        int inOrder = KeyRuns.ascending(previous, keys);
        previous = keys;
        if (inOrder == batch.size()) {
            return batch;
        }
        firstUnsorted = batch.slice(inOrder, batch.size());
        return inOrder == 0 ? next() : batch.slice(0, inOrder);
    }

    @Override
    public void close() {
        rows.close();
    }
}
