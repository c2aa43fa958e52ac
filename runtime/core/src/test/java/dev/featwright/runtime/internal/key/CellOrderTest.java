package dev.featwright.runtime.internal.key;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class CellOrderTest {
    private static final Column NUMBER = Column.of("number", ValueType.LONG);
    private static final Column TEXT = Column.text("text", 9);
    private static final Column ID = Column.of("id", ValueType.UUID);
    private static final Column DECIMAL = Column.decimal("decimal", 65, 2);
    private static final UUID SOME_ID = UUID.fromString("f81d4fae-7dec-11d0-a765-00a0c91e6bf6");
    private static final BigDecimal GREATEST = new BigDecimal("9".repeat(63) + ".99");

    /** For each column, values in ascending order. */
    private static final Map<Column, List<?>> ASCENDING = Map.of(
            NUMBER, List.of(Long.MIN_VALUE, -256L, -1L, 0L, 9L, 10L, 16L, 1L << 53, Long.MAX_VALUE),
            TEXT, List.of("", "\t", " ", "B", "a", "a\t", "a ", "a0", "ab", "á", "\uFFFD", "😀", "😀a", "😁"),
            ID,
                    List.of(
                            new UUID(0, 0),
                            new UUID(0, 10),
                            new UUID(0, -1),
                            new UUID(Long.MAX_VALUE, 0),
                            new UUID(Long.MIN_VALUE, 0),
                            new UUID(-1, -1)),
            DECIMAL,
                    List.of(
                            GREATEST.negate(),
                            new BigDecimal("-10.00"),
                            new BigDecimal("-0.01"),
                            new BigDecimal("0.00"),
                            new BigDecimal("9.99"),
                            new BigDecimal("10.00"),
                            GREATEST));

    @Property(seed = "1", tries = 2000)
    void sortableTextAndCompareAgreeOnTheOrder(@ForAll long seed, @ForAll @IntRange(min = 1, max = 3) int width) {
        Random random = new Random(seed);
        List<Column> columns = new ArrayList<>();
        List<Object> left = new ArrayList<>();
        List<Object> right = new ArrayList<>();
        int expected = 0;
        while (columns.size() < width) {
            Column column = List.of(NUMBER, TEXT, ID, DECIMAL).get(random.nextInt(4));
            List<?> values = ASCENDING.get(column);
            int one = random.nextInt(values.size());
            int other = random.nextInt(3) == 0 ? one : random.nextInt(values.size());
            columns.add(column);
            left.add(values.get(one));
            right.add(values.get(other));
            expected = expected != 0 ? expected : Integer.signum(one - other);
        }

        assertThat(Integer.signum(key(columns, left).compare(0, key(columns, right), 0)))
                .isEqualTo(expected);
        assertThat(Integer.signum(sortable(columns, left).compareTo(sortable(columns, right))))
                .isEqualTo(expected);
    }

    /** Tables hold this text, so a change would put later events out of order with earlier ones. */
    @Test
    void theStoredFormIsFixed() {
        assertThat(sortable(List.of(NUMBER), List.of(-2L))).isEqualTo("7ffffffffffffffe");
        assertThat(sortable(List.of(TEXT), List.of("aá😀"))).isEqualTo("61c3a1f09f988000");
        assertThat(sortable(List.of(ID), List.of(SOME_ID))).isEqualTo("f81d4fae-7dec-11d0-a765-00a0c91e6bf6");
        assertThat(sortable(List.of(DECIMAL), List.of(new BigDecimal("2.55")))).isEqualTo("8" + "0".repeat(61) + "ff");
        assertThat(sortable(List.of(TEXT, NUMBER), List.of("n", 26L))).isEqualTo("6e00800000000000001a");
    }

    /** The quarantine holds these numbers, so a change would lose track of the rows that wait there. */
    @Test
    void theStoredHashIsFixed() {
        assertThat(key(List.of(NUMBER), List.of(-2L)).hash(0)).isEqualTo(0x88fab292b2887290L);
        assertThat(key(List.of(TEXT), List.of("aá😀")).hash(0)).isEqualTo(0x02db5e868c9372acL);
        assertThat(key(List.of(ID), List.of(SOME_ID)).hash(0)).isEqualTo(0xb9a6ca6346114f27L);
        assertThat(key(List.of(DECIMAL), List.of(new BigDecimal("2.55"))).hash(0))
                .isEqualTo(0x15ee6798eb64fcdcL);
        assertThat(key(List.of(TEXT, NUMBER), List.of("n", 26L)).hash(0)).isEqualTo(0x50c9df663441573dL);
    }

    private static String sortable(List<Column> columns, List<?> values) {
        return CellOrder.sortable(key(columns, values), 0);
    }

    private static Keys key(List<Column> columns, List<?> values) {
        Batch batch = new Batch(new Schema(columns), 1);
        int row = batch.addRow();
        for (int column = 0; column < columns.size(); column++) {
            if (values.get(column) instanceof Long number) {
                batch.vector(column).setLong(row, number);
            } else {
                batch.vector(column).setObject(row, values.get(column));
            }
        }
        return Keys.leading(batch, columns.size());
    }
}
