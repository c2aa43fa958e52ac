package dev.featwright.runtime.internal.stored;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.call.Job;
import dev.featwright.runtime.internal.inspect.Inspector;
import dev.featwright.runtime.internal.key.KeyIndex;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.row.Decoder;
import dev.featwright.runtime.internal.row.Layout;
import dev.featwright.runtime.internal.spool.Spool;
import dev.featwright.runtime.internal.value.UnfitValue;
import dev.featwright.runtime.spi.RowWriter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** Reads stored rows as records. */
public final class TableRows {

    private TableRows() {}

    /** In the order of the keys, and each row once. With {@code eventTime}, each key's last row up to a time. */
    public static <F, K> List<F> find(
            Job<?, F, K> job, Iterable<? extends K> keys, Optional<Consumer<RowWriter>> asOf) {
        return find(job, encode(job.definition(), keys), asOf);
    }

    /** The row of a key that has exactly this {@code eventTime}, if there is one. */
    public static <F, K> List<F> findAt(Job<?, F, K> job, K key, Consumer<RowWriter> time) {
        Batch wanted = encode(job.definition().layout().identity, List.of(key), (each, out) -> {
            job.definition().codec().writeKey(each, out);
            time.accept(out);
        });
        return find(job, wanted, Optional.empty());
    }

    private static <F> List<F> find(Job<?, F, ?> job, Batch wanted, Optional<Consumer<RowWriter>> asOf) {
        Layout layout = job.definition().layout();
        return StoredBatches.read(job, context -> {
            Keys asked = Keys.leading(wanted, wanted.width());
            Lookup stored = StoredBatches.find(context, asked, asOf);
            UnfilledCells gaps = new UnfilledCells(layout);
            IntFunction<F> records = Decoder.features(job.definition(), gaps.note(stored.rows()), gaps.learn(context));
            List<F> found = new ArrayList<>(stored.rows().size());
            boolean[] given = new boolean[stored.rows().size()];
            for (int row : stored.matches(asked)) {
                if (row != KeyIndex.ABSENT && !given[row]) {
                    given[row] = true;
                    found.add(records.apply(row));
                }
            }
            return Collections.unmodifiableList(found);
        });
    }

    public static <F> Stream<F> stream(Job<?, F, ?> job) {
        return StoredBatches.read(job, context -> {
            UnfilledCells gaps = new UnfilledCells(context.layout());
            BatchReader rows = StoredBatches.all(context, job.options().storedChunkSize(job.definition()));
            BatchReader spooled = Spool.drain(rows.map(gaps::note), context.layout().stored);
            gaps.learn(context);
            return RowStream.<F>of(
                    job.options().table(), spooled, batch -> Decoder.features(job.definition(), batch, gaps));
        });
    }

    public static long count(Job<?, ?, ?> job) {
        return StoredBatches.read(
                job,
                context -> Inspector.countRows(
                        context.session(), context.placement().table()));
    }

    /** Leaves out keys that no table could hold, such as text that is too long. */
    public static <K> Batch encode(FeatureSetDefinition<?, ?, K> definition, Iterable<? extends K> keys) {
        return encode(definition.key(), keys, definition.codec()::writeKey);
    }

    private static <K> Batch encode(Schema schema, Iterable<? extends K> keys, BiConsumer<K, RowWriter> write) {
        Batch batch = new Batch(schema, 1);
        RowWriter out = new RowWriter(batch, batch.width());
        for (K key : keys) {
            try {
                write.accept(Objects.requireNonNull(key, "a key is null"), out.addRow());
            } catch (UnfitValue e) {
                batch.removeLastRow();
            }
        }
        return batch;
    }
}
