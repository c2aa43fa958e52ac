package dev.featwright.expressions.internal.pass;

import dev.featwright.expressions.catalog.Catalog;
import dev.featwright.expressions.spec.FactSetSpec;
import java.util.Locale;

/** The rows of one entity, and which facts fall in each. */
final class Timeline {

    /** The pass and its caller each hold all the values of an entity, in arrays that double. */
    private static final int HEAP_BYTES_PER_VALUE = 64;

    private final FactSetSpec spec;
    private final long mostRows;
    private final int reachAhead;
    private final IndexSort sort = new IndexSort();
    private long[] periodOfFact = new long[0];
    private int[] facts = new int[0];
    private long[] periods = new long[0];
    private int[] starts = new int[1];
    private int rows;
    private int storedRows;

    Timeline(Catalog catalog) {
        spec = catalog.spec();
        reachAhead = catalog.reachAhead();
        mostRows = Math.min(
                spec.periods().grain().mostDensePeriods(),
                Runtime.getRuntime().maxMemory()
                        / HEAP_BYTES_PER_VALUE
                        / catalog.features().size());
    }

    void load(Facts entity, Horizon horizon) {
        int size = entity.size();
        periodOfFact = Buffers.atLeast(periodOfFact, size);
        for (int fact = 0; fact < size; fact++) {
            periodOfFact[fact] = spec.periods().of(entity.times()[fact]);
        }
        facts = IndexSort.identity(facts, size);
        sort.sort(facts, 0, size, (one, other) -> Long.compare(periodOfFact[one], periodOfFact[other]));
        rows = 0;
        storedRows = 0;
        if (spec.dense() && size > 0) {
            addEveryPeriod(size, horizon);
        } else {
            for (int next = 0; next < size; storedRows++) {
                next = addRow(periodOfFact[facts[next]], size);
            }
        }
    }

    /** With those that only feed the windows of others. */
    int rows() {
        return rows;
    }

    int storedRows() {
        return storedRows;
    }

    /** The number of each row's period. */
    long[] periods() {
        return periods;
    }

    /** The facts by period. */
    int[] facts() {
        return facts;
    }

    /** Where each row starts in {@link #facts()}, and where the last one ends. */
    int[] starts() {
        return starts;
    }

    /** Periods past the newest that are known to be complete get rows too, so that their counts are 0 and not NULL. */
    private void addEveryPeriod(int size, Horizon horizon) {
        long first = periodOfFact[facts[0]];
        long newest = horizon.newest();
        if (periodOfFact[facts[size - 1]] > newest) {
            throw new IllegalArgumentException(
                    "A fact of " + spec.name() + " is newer than the newest period that was given for its source.");
        }
        if (newest - first >= mostRows) {
            throw new IllegalArgumentException(String.format(
                    Locale.ROOT,
                    "An entity of %s would have %,d periods, and this dense set takes at most %,d. Look for a wrong date in %s, or use a longer grain.",
                    spec.name(),
                    newest - first + 1,
                    mostRows,
                    spec.time().name()));
        }
        long last = Math.max(newest, Math.min(horizon.lastEnded(), newest + reachAhead));
        for (long period = first; period <= last; period++) {
            addRow(period, size);
        }
        storedRows = (int) (newest - first + 1);
    }

    /** Returns where the next row's facts start. */
    private int addRow(long period, int size) {
        periods = Buffers.atLeast(periods, rows + 1);
        starts = Buffers.atLeast(starts, rows + 2);
        int end = starts[rows];
        while (end < size && periodOfFact[facts[end]] == period) {
            end++;
        }
        periods[rows] = period;
        starts[++rows] = end;
        return end;
    }
}
