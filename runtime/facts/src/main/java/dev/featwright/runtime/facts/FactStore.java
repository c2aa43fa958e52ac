package dev.featwright.runtime.facts;

import dev.featwright.expressions.time.Periods;
import dev.featwright.runtime.spi.FeatureStore;
import dev.featwright.runtime.spi.RowWriter;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * The work behind the generated DAO of a fact set.
 *
 * @param <R> the fact
 * @param <F> the stored row
 * @param <K> the entity's key
 */
public final class FactStore<R, F, K> {

    private final Periods periods;
    private final FeatureStore<R, F, K> store;

    /** For generated code. */
    public FactStore(FactSetDefinition<R, F, K> definition, FeatureStore<R, F, K> store) {
        this.periods = definition.catalog().spec().periods();
        this.store = store;
    }

    /** The entity's latest row. */
    public Optional<F> find(K key) {
        return store.find(key);
    }

    /** The row of the period that holds a day or, for hours, a time. */
    public Optional<F> find(K key, Temporal within) {
        Periods byStart = new Periods(periods.startType(), periods.grain(), periods.zone());
        return store.findAt(key, startOf(byStart.of(FactTimes.held(within, periods.startType()))));
    }

    /** The last stored row whose period had ended by a time. */
    public Optional<F> findAsOf(K key, Temporal time) {
        return store.findAsOf(key, startOf(periods.lastEndedBy(FactTimes.held(time, periods.timeType()))));
    }

    /** Each entity's latest row. */
    public List<F> findAll(Iterable<? extends K> keys) {
        return store.findAll(keys);
    }

    /** Every row. */
    public Stream<F> stream() {
        return store.stream();
    }

    /** How many rows there are. */
    public long count() {
        return store.count();
    }

    private Consumer<RowWriter> startOf(long period) {
        return out -> out.writeLong(periods.start(period));
    }
}
