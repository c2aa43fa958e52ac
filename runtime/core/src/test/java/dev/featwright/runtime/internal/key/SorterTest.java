package dev.featwright.runtime.internal.key;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class SorterTest {
    private static final Schema SCHEMA = new Schema(
            List.of(Column.of("arrival", ValueType.LONG), Column.of("id", ValueType.LONG), Column.text("shop", 9)));
    private static final List<Integer> BY_SHOP_THEN_ID = List.of(2, 1);
    private static final Comparator<Row> ORDER = Comparator.comparing(
                    Row::shop, Comparator.nullsFirst(Comparator.<String>naturalOrder()))
            .thenComparingLong(Row::id);

    private record Row(long arrival, long id, String shop) {}

    @Property(seed = "1", tries = 100)
    void sortsAsAStableSortInMemoryDoes(
            @ForAll long seed,
            @ForAll @IntRange(max = 300) int count,
            @ForAll @IntRange(min = 1, max = 2000) int runBytes,
            @ForAll @IntRange(min = 1, max = 20) int rowsIn,
            @ForAll @IntRange(min = 1, max = 50) int rowsOut) {
        assertSorts(rows(seed, count), runBytes, rowsIn, rowsOut);
    }

    /** Each row is a run of its own, and 32 runs make one of the next level. */
    @Test
    void staysStableAcrossLevelsOfMerges() {
        for (int count : List.of(31, 32, 33, 32 * 32, 32 * 32 + 32 + 1)) {
            assertSorts(rows(count, count), 1, 1, 7);
        }
    }

    private static void assertSorts(List<Row> rows, int runBytes, int rowsIn, int rowsOut) {
        List<Row> sorted = new ArrayList<>();
        try (Sorter sorter = new Sorter(SCHEMA, BY_SHOP_THEN_ID, runBytes)) {
            for (int start = 0; start < rows.size(); start += rowsIn) {
                sorter.add(batch(rows.subList(start, Math.min(rows.size(), start + rowsIn))));
            }
            BatchReader reader = sorter.sorted(rowsOut);
            for (Batch batch = reader.next(); batch != null; batch = reader.next()) {
                assertThat(batch.size()).isEqualTo(Math.min(rowsOut, rows.size() - sorted.size()));
                for (int row = 0; row < batch.size(); row++) {
                    String shop = batch.vector(2).isNull(row)
                            ? null
                            : (String) batch.vector(2).getObject(row);
                    sorted.add(new Row(
                            batch.vector(0).getLong(row), batch.vector(1).getLong(row), shop));
                }
            }
        }
        assertThat(sorted).isEqualTo(rows.stream().sorted(ORDER).toList());
    }

    private static List<Row> rows(long seed, int count) {
        Random random = new Random(seed);
        return IntStream.range(0, count)
                .mapToObj(arrival -> new Row(
                        arrival, random.nextInt(-3, 4), random.nextInt(8) == 0 ? null : "s" + random.nextInt(3)))
                .toList();
    }

    private static Batch batch(List<Row> rows) {
        Batch batch = new Batch(SCHEMA, rows.size());
        for (Row row : rows) {
            int index = batch.addRow();
            batch.vector(0).setLong(index, row.arrival);
            batch.vector(1).setLong(index, row.id);
            if (row.shop != null) {
                batch.vector(2).setObject(index, row.shop);
            }
        }
        return batch;
    }
}
