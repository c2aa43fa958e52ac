package dev.featwright.runtime.internal.key;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.internal.spool.BatchFormat;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first key that a run sees twice, in flat memory. The table's unique key cannot: unchanged rows are never
 * sent to it, and SQLite does not say which key it refused.
 *
 * <p>Keys that only ascend need no search. Others are searched in memory, after being split by hash until each part
 * fits there.
 */
public final class KeyLedger implements AutoCloseable {

    private static final int KEYS_IN_MEMORY = 50_000;
    private static final int PARTS = 32;
    private static final int PART_ROWS = 1024;
    private static final long SPOOL_BYTES = 256 << 10;

    private record Repeat(long position, String key) {}

    private final int width;
    /** The key, and then its position in the run. */
    private final Schema schema;

    private final int keysInMemory;
    private final Spool<Batch> seen;
    private @Nullable Keys previous;
    private boolean ascending = true;
    private long count;
    private Optional<String> repeat = Optional.empty();

    public KeyLedger(List<Column> key) {
        this(key, KEYS_IN_MEMORY);
    }

    KeyLedger(List<Column> key, int keysInMemory) {
        this.width = key.size();
        this.schema = new Schema(Stream.concat(key.stream(), Stream.of(Column.of("_position", ValueType.LONG)))
                .toList());
        this.keysInMemory = keysInMemory;
        this.seen = newSpool();
    }

    /** Records the keys of stored rows. */
    public void add(Batch rows) {
        if (width == 0 || rows.size() == 0) {
            return;
        }
        Batch entries = new Batch(schema, rows.size());
        Keys keys = Keys.leading(entries, width);
        for (int row = 0; row < rows.size(); row++) {
            entries.addRow();
            for (int column = 0; column < width; column++) {
                entries.vector(column).copy(row, rows.vector(column), row);
            }
            entries.vector(width).setLong(row, count++);
            ascending = ascending && followsPrevious(keys, row);
        }
        previous = keys;
        seen.add(entries);
    }

    private boolean followsPrevious(Keys keys, int row) {
        if (row > 0) {
            return keys.compare(row, keys, row - 1) > 0;
        }
        return previous == null || keys.compare(0, previous, previous.size() - 1) > 0;
    }

    /** The key whose second row came first. No key may be added after this. */
    public Optional<String> firstRepeat() {
        // The search uses up the keys, so a second call finds none and keeps the first answer.
        if (!ascending && repeat.isEmpty()) {
            repeat = search(seen, 1).map(Repeat::key);
        }
        return repeat;
    }

    private Optional<Repeat> search(Spool<Batch> entries, int depth) {
        Batch held = new Batch(schema, PART_ROWS);
        Keys keys = Keys.leading(held, width);
        KeyIndex index = new KeyIndex(keys, (int) Math.min(count, keysInMemory));
        for (Batch batch = entries.poll(); batch != null; batch = entries.poll()) {
            Keys batchKeys = Keys.leading(batch, width);
            for (int row = 0; row < batch.size(); row++) {
                // A repeat is never split off: its rows would land in one part for ever.
                if (held.size() == keysInMemory && index.find(batchKeys, row) == KeyIndex.ABSENT) {
                    int next = row;
                    return split(List.of(held, batch.where(other -> other >= next)), entries, depth);
                }
                int added = held.addRow(batch, row);
                if (!index.add(added)) {
                    return Optional.of(new Repeat(held.vector(width).getLong(added), keys.describe(added)));
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Repeat> split(List<Batch> first, Spool<Batch> rest, int depth) {
        List<Part> parts = Stream.generate(Part::new).limit(PARTS).toList();
        try {
            first.forEach(batch -> deal(batch, parts, depth));
            for (Batch batch = rest.poll(); batch != null; batch = rest.poll()) {
                deal(batch, parts, depth);
            }
            parts.forEach(Part::flush);
            return parts.stream()
                    .flatMap(part -> search(part.spool, depth + 1).stream())
                    .min(Comparator.comparingLong(Repeat::position));
        } finally {
            parts.forEach(part -> part.spool.close());
        }
    }

    private void deal(Batch batch, List<Part> parts, int depth) {
        Keys keys = Keys.leading(batch, width);
        for (int row = 0; row < batch.size(); row++) {
            Part part = parts.get(Math.floorMod(Keys.mix(keys.hash(row) + depth), PARTS));
            part.pending.addRow(batch, row);
            if (part.pending.size() == PART_ROWS) {
                part.flush();
            }
        }
    }

    private Spool<Batch> newSpool() {
        return new Spool<>(new BatchFormat(schema), SPOOL_BYTES);
    }

    @Override
    public void close() {
        seen.close();
    }

    private final class Part {
        private final Spool<Batch> spool = newSpool();
        private Batch pending = new Batch(schema, 0);

        void flush() {
            spool.add(pending);
            pending = new Batch(schema, 0);
        }
    }
}
