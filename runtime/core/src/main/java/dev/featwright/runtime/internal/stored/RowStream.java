package dev.featwright.runtime.internal.stored;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.internal.call.Failures;
import java.util.Optional;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Streams the records of spooled batches. The stream holds no connection, so the caller may use the database meanwhile. */
public final class RowStream<T> extends Spliterators.AbstractSpliterator<T> {

    /** Makes a batch's records. Null stands for a row to skip. */
    @FunctionalInterface
    public interface Records<T> {
        IntFunction<@Nullable T> of(Batch batch);
    }

    private final String table;
    private final BatchReader batches;
    private final Records<T> records;
    private IntFunction<@Nullable T> current = row -> null;
    private int size;
    private int next;

    private RowStream(String table, BatchReader batches, Records<T> records) {
        super(Long.MAX_VALUE, ORDERED | NONNULL);
        this.table = table;
        this.batches = batches;
        this.records = records;
    }

    public static <T> Stream<T> of(String table, BatchReader spooled, Records<T> records) {
        return StreamSupport.stream(new RowStream<>(table, spooled, records), false)
                .onClose(spooled::close);
    }

    @Override
    public boolean tryAdvance(Consumer<? super T> action) {
        Optional<T> value = Failures.translate(table, this::advance);
        value.ifPresent(action);
        return value.isPresent();
    }

    private Optional<T> advance() {
        while (true) {
            while (next < size) {
                T value = current.apply(next++);
                if (value != null) {
                    return Optional.of(value);
                }
            }
            Batch batch = batches.next();
            if (batch == null) {
                batches.close();
                return Optional.empty();
            }
            current = records.of(batch);
            size = batch.size();
            next = 0;
        }
    }
}
