package dev.featwright.runtime.internal.merge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.Merge;
import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.value.UnfitValue;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class TotalsTest {
    private static final Column WHOLE = Column.of("value", ValueType.LONG);
    private static final Column REAL = Column.of("value", ValueType.DOUBLE);
    private static final Column DECIMAL = Column.decimal("value", 38, 2);

    private record Event(int id, Object value) {}

    @Property(seed = "1", tries = 300)
    void anyOrderAndGroupingGivesTheSameRow(
            @ForAll long seed, @ForAll Merge merge, @ForAll @IntRange(min = 1, max = 30) int count) {
        Random random = new Random(seed);
        for (Column column : List.of(WHOLE, REAL, DECIMAL)) {
            List<Event> events = new ArrayList<>();
            IntStream.range(0, count).forEach(id -> events.add(new Event(id, randomValue(column, random))));
            Batch atOnce = fold(merge, column, null, events);
            assertThat(exact(value(atOnce))).isEqualByComparingTo(expected(merge, column, events));

            Collections.shuffle(events, random);
            Batch stored = null;
            for (int start = 0; start < count; ) {
                int end = Math.min(count, start + 1 + random.nextInt(5));
                stored = fold(merge, column, stored, events.subList(start, end));
                start = end;
            }
            assertThat(value(stored)).isEqualTo(value(atOnce));
            assertThat(stored.vector(1).getObject(0)).isEqualTo(atOnce.vector(1).getObject(0));
        }
    }

    /** Halving is exact, so this is the true mean rounded once. It is often a tie between two doubles. */
    @Property(seed = "1", tries = 500)
    void theMeanOfTwoDoublesIsHalfTheirSum(@ForAll long seed) {
        Random random = new Random(seed);
        double one = random.nextDouble();
        double other = random.nextDouble();

        assertThat(merged(Merge.MEAN, REAL, one, other)).isEqualTo((one + other) / 2);
    }

    @Test
    void aSumOfDoublesIsRoundedOnce() {
        assertThat(merged(Merge.SUM, REAL, 1e100, 1.0, -1e100)).isEqualTo(1.0);
    }

    @Test
    void overflowIsRefused() {
        assertThatThrownBy(() -> merged(Merge.SUM, WHOLE, Long.MAX_VALUE, 1L)).isInstanceOf(UnfitValue.class);
        assertThatThrownBy(() -> merged(Merge.SUM, REAL, Double.MAX_VALUE, Double.MAX_VALUE))
                .isInstanceOf(UnfitValue.class);
        assertThatThrownBy(() -> merged(
                        Merge.SUM, Column.decimal("value", 3, 2), new BigDecimal("9.99"), new BigDecimal("0.01")))
                .isInstanceOf(UnfitValue.class);
        assertThatThrownBy(() -> merged(Merge.SUM, Column.of("value", ValueType.DURATION), Long.MAX_VALUE, 1L))
                .isInstanceOf(UnfitValue.class);
    }

    private static BigDecimal expected(Merge merge, Column column, List<Event> events) {
        List<BigDecimal> values =
                events.stream().map(event -> exact(event.value)).toList();
        BigDecimal sum = values.stream().reduce(BigDecimal.ZERO, BigDecimal::add);
        BigDecimal result = switch (merge) {
            case SUM -> sum;
            case MEAN -> sum.divide(BigDecimal.valueOf(values.size()), new MathContext(1000));
            case MIN -> Collections.min(values);
            case MAX -> Collections.max(values);
            case FIRST -> values.get(0);
            case LAST -> values.get(values.size() - 1);
        };
        return column.equals(REAL)
                ? exact(result.doubleValue())
                : result.setScale(column.scale(), RoundingMode.HALF_EVEN);
    }

    private static Object randomValue(Column column, Random random) {
        if (column.equals(REAL)) {
            return Math.scalb(random.nextGaussian(), random.nextInt(-60, 60));
        }
        long whole = random.nextLong() >> random.nextInt(6, 60);
        return column.equals(WHOLE) ? Long.valueOf(whole) : BigDecimal.valueOf(whole, 2);
    }

    private static BigDecimal exact(Object value) {
        return value instanceof Double real ? new BigDecimal(real) : new BigDecimal(value.toString());
    }

    private static Object merged(Merge merge, Column column, Object... values) {
        return value(fold(
                merge,
                column,
                null,
                IntStream.range(0, values.length)
                        .mapToObj(id -> new Event(id, values[id]))
                        .toList()));
    }

    /** One run: the stored row, if there is one, and some events make the next stored row. */
    private static Batch fold(Merge merge, Column column, Batch stored, List<Event> events) {
        Total total = switch (merge) {
            case SUM, MEAN -> new Sum(0, 1, merge == Merge.MEAN);
            case MIN, MAX -> new Extreme(0, merge == Merge.MAX ? 1 : -1);
            case FIRST, LAST -> new Pick(0, 1, merge == Merge.LAST ? 1 : -1);
        };
        if (stored != null) {
            total.resume(stored, 0);
        }
        for (Event event : events) {
            Batch row = emptyRow(column);
            switch (column.type().storage()) {
                case LONGS -> row.vector(0).setLong(0, (Long) event.value);
                case DOUBLES -> row.vector(0).setDouble(0, (Double) event.value);
                case OBJECTS -> row.vector(0).setObject(0, event.value);
            }
            total.add(row, 0, () -> String.valueOf(1000 + event.id));
        }
        Batch out = emptyRow(column);
        total.write(out, 0);
        return out;
    }

    private static Batch emptyRow(Column column) {
        Batch batch = new Batch(new Schema(List.of(column, Column.of("state", ValueType.TEXT))), 1);
        batch.addRow();
        return batch;
    }

    private static Object value(Batch row) {
        Vector value = row.vector(0);
        return switch (value.type().storage()) {
            case LONGS -> Long.valueOf(value.getLong(0));
            case DOUBLES -> Double.valueOf(value.getDouble(0));
            case OBJECTS -> value.getObject(0);
        };
    }
}
