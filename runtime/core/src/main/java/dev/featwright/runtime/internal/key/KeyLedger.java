package dev.featwright.runtime.internal.key;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first key that a run sees twice, in flat memory. The table's unique key cannot: an unchanged row never
 * meets it as an insert, and SQLite does not say which key it refused.
 *
 * <p>Keys that only ascend need no search. Others are sorted.
 */
public final class KeyLedger implements AutoCloseable {

    private static final long SPOOL_BYTES = 256 << 10;
    private static final int CHUNK_ROWS = 4096;

    private final List<Integer> keyColumns;

    /** The key, and then its position in the run. */
    private final Schema schema;

    private final Spool<Batch> seen;
    private @Nullable Keys previous;
    private boolean ascending = true;
    private long count;
    private Optional<String> repeat = Optional.empty();

    public KeyLedger(List<Column> key) {
        this.keyColumns = Sorter.leading(key.size());
        this.schema = new Schema(key).followedBy(List.of(Column.of("_position", ValueType.LONG)));
        this.seen = new Spool<>(new BatchFormat(schema), SPOOL_BYTES);
    }

    /** Records the keys of stored rows. */
    public void add(Batch rows) {
        if (keyColumns.isEmpty() || rows.size() == 0) {
            return;
        }
        Batch entries = rows.project(schema, keyColumns);
        Vector positions = entries.vector(keyColumns.size());
        for (int row = 0; row < rows.size(); row++) {
            positions.setLong(row, count++);
        }
        Keys keys = Keys.at(entries, keyColumns);
        ascending = ascending && keys.ascendingAfter(previous) == keys.size();
        previous = keys;
        seen.add(entries);
    }

    /** The key whose second row came first. No key may be added after this. */
    public Optional<String> firstRepeat() {
        // The search uses up the keys, so a second call finds none and keeps the first answer.
        if (!ascending && repeat.isEmpty()) {
            try (BatchReader sorted =
                    Sorter.sort(BatchReader.of(seen::poll, () -> {}), schema, keyColumns, CHUNK_ROWS)) {
                search(sorted);
            }
        }
        return repeat;
    }

    private void search(BatchReader sorted) {
        long first = Long.MAX_VALUE;
        Keys earlier = null;
        for (Batch batch = sorted.next(); batch != null; batch = sorted.next()) {
            Keys keys = Keys.at(batch, keyColumns);
            Vector positions = batch.vector(keyColumns.size());
            for (int row = 0; row < batch.size(); row++) {
                boolean again = row > 0
                        ? keys.same(row, keys, row - 1)
                        : earlier != null && keys.same(0, earlier, earlier.size() - 1);
                if (again && positions.getLong(row) < first) {
                    first = positions.getLong(row);
                    repeat = Optional.of(keys.describe(row));
                }
            }
            earlier = keys;
        }
    }

    @Override
    public void close() {
        seen.close();
    }
}
