package dev.featwright.runtime.internal.fetch;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.internal.call.Context;
import dev.featwright.runtime.internal.key.Keys;
import dev.featwright.runtime.internal.key.Sorter;
import dev.featwright.runtime.internal.plan.Shortcut;
import dev.featwright.runtime.internal.plan.Step;
import dev.featwright.runtime.internal.spool.Spool;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Finds a delta's keys, and then reads the rows that have them.
 *
 * @param parameters how many the source has of its own
 */
record KeysFirstReader(Context context, Step.Read.Delta delta, int parameters) {

    static final int CHUNK_KEYS = 10_000;

    /** The columns that decide whether a row is new. */
    Schema schema() {
        return context.layout().inputs.select(context.layout().deltaInputs());
    }

    /** Where the key is among them. */
    List<Integer> key() {
        return Sorter.leading(context.layout().deltaKeyInputs().size());
    }

    BatchReader newAmong(BatchReader keys) {
        return keys.map(new NewRows(context, delta)::among);
    }

    /** Empty if the keys are too many, if one is bad, or if their rows are not the ones that were seen. */
    Optional<BatchReader> open(BatchReader newKeys, Function<Keys, BatchReader> rowsOf) {
        return collect(newKeys).flatMap(keys -> checked(keys, rowsOf));
    }

    private Optional<Keys> collect(BatchReader newKeys) {
        try (newKeys) {
            Batch found = new Batch(schema(), 0);
            for (Batch batch = newKeys.next(); batch != null; batch = newKeys.next()) {
                found.addRows(batch, 0, batch.size());
                if (!IntStream.range(0, batch.size()).allMatch(Keys.leading(batch, batch.width())::isComplete)
                        || (long) found.size() * key().size() + parameters > Shortcut.KeysFirst.MOST_PARAMETERS) {
                    return Optional.empty();
                }
            }
            return Optional.of(Keys.leading(found, key().size()));
        }
    }

    /**
     * The source's collation may give more rows than were asked for, which Java sorts out. If it spells a key otherwise
     * than the table does, or has changed meanwhile, it may give fewer.
     */
    private Optional<BatchReader> checked(Keys keys, Function<Keys, BatchReader> rowsOf) {
        if (keys.size() == 0) {
            return Optional.of(BatchReader.of(() -> null, () -> {}));
        }
        Schema inputs = context.layout().inputs;
        AtomicLong count = new AtomicLong();
        BatchReader rows = Spool.drain(
                NewRows.of(context, delta, rowsOf.apply(keys), inputs).map(batch -> {
                    count.addAndGet(batch.size());
                    return batch;
                }),
                inputs);
        if (count.get() == keys.size()) {
            return Optional.of(rows);
        }
        rows.close();
        return Optional.empty();
    }
}
