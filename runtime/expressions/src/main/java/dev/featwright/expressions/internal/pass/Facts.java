package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.spec.FactSetSpec;
import org.jspecify.annotations.Nullable;

/**
 * The facts of one entity, in any order, column by column. Clear it and fill it again for the next. Not thread-safe.
 *
 * <p>A measure is given by its place in {@link FactSetSpec#measures()}, and a category by its place in {@link
 * FactSetSpec#categories()}. The setters act on the fact that was added last, and what is not set is NULL.
 */
public final class Facts {

    private static final int FIRST_CAPACITY = 64;

    private final FactSetSpec spec;
    private final MeasureColumn[] measures;
    private final CategoryColumn[] categories;
    private long[] times = new long[FIRST_CAPACITY];
    private int size;

    public Facts(FactSetSpec spec) {
        this.spec = spec;
        measures = spec.measures().stream().map(MeasureColumn::new).toArray(MeasureColumn[]::new);
        categories =
                spec.categories().stream().map(field -> new CategoryColumn()).toArray(CategoryColumn[]::new);
    }

    /** Adds a fact, at a time that is held as {@link dev.featwright.expressions.time.TimeType} says. */
    public Facts add(long time) {
        times = Buffers.atLeast(times, size + 1);
        times[size] = time;
        for (MeasureColumn measure : measures) {
            measure.addNull(size);
        }
        for (CategoryColumn category : categories) {
            category.set(size, null);
        }
        size++;
        return this;
    }

    /** A number, a flag as 0 or 1, or a date as days since 1970. NaN and the infinities are NULL. */
    public Facts measure(int measure, double value) {
        measures[measure].setNumber(last(), value);
        return this;
    }

    public Facts identifier(int measure, long value) {
        measures[measure].setIdentifier(last(), value);
        return this;
    }

    /** One measure takes either text or numbers as its identifiers. */
    public Facts identifier(int measure, @Nullable String value) {
        measures[measure].setIdentifier(last(), value);
        return this;
    }

    public Facts category(int category, @Nullable String value) {
        categories[category].set(last(), value);
        return this;
    }

    public int size() {
        return size;
    }

    public void clear() {
        size = 0;
        for (MeasureColumn measure : measures) {
            measure.clear();
        }
        for (CategoryColumn category : categories) {
            category.clear();
        }
    }

    FactSetSpec spec() {
        return spec;
    }

    long[] times() {
        return times;
    }

    MeasureColumn measureColumn(int measure) {
        return measures[measure];
    }

    CategoryColumn categoryColumn(int category) {
        return categories[category];
    }

    private int last() {
        if (size == 0) {
            throw new IllegalStateException("There is no fact to set a value of. Call add(time) first.");
        }
        return size - 1;
    }
}
