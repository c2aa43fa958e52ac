package dev.featwright.runtime.internal.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ConversionsTest {
    static Stream<Arguments> exact() {
        return Stream.of(
                arguments(" Yes", ValueType.BOOLEAN, "true"),
                arguments(-128L, ValueType.BYTE, "-128"),
                arguments("1e3", ValueType.INT, "1000"),
                arguments(0x1p62, ValueType.LONG, "4611686018427387904"),
                arguments(0x1p31f, ValueType.LONG, "2147483648"),
                arguments(Double.parseDouble("2e23"), ValueType.DECIMAL, "200000000000000000000000"),
                arguments(1e10f, ValueType.DECIMAL, "10000000000"),
                arguments(Float.parseFloat("2.15e9"), ValueType.DECIMAL, "2150000000"),
                arguments(new BigDecimal("0.33333333333333333333"), ValueType.DOUBLE, "0.3333333333333333"),
                arguments("2024-05-01t12:00+02", ValueType.INSTANT, "2024-05-01 10:00:00"),
                arguments("1969-12-31 23:59:59.9999999", ValueType.DATE_TIME, "1969-12-31 23:59:59.999999"),
                arguments(-31_536_000_000L, ValueType.DATE, "1969-01-01"),
                arguments("-00:00:01.5", ValueType.DURATION, "PT-1.5S"),
                arguments("P2D", ValueType.DURATION, "PT48H"));
    }

    @ParameterizedTest
    @MethodSource
    void exact(Object value, ValueType type, String expected) {
        assertThat(Literals.of(convert(value, type), 0)).isEqualTo(expected);
    }

    static Stream<Arguments> refused() {
        return Stream.of(
                arguments(2L, ValueType.BOOLEAN),
                arguments(128L, ValueType.BYTE),
                arguments(1.5, ValueType.LONG),
                arguments(0x1p63, ValueType.LONG),
                arguments(Double.NaN, ValueType.LONG),
                arguments(Float.NaN, ValueType.DECIMAL),
                arguments("1e999999999", ValueType.DECIMAL),
                arguments("1e400", ValueType.DOUBLE),
                arguments("1e-400", ValueType.DOUBLE),
                arguments(1e39, ValueType.FLOAT),
                arguments(16_777_217L, ValueType.FLOAT),
                arguments(new byte[] {-1}, ValueType.TEXT),
                arguments(new byte[15], ValueType.UUID),
                arguments("0000-12-31", ValueType.DATE),
                arguments("2024-05-01 10:00", ValueType.DATE),
                arguments(1_714_557_600L, ValueType.INSTANT),
                arguments(2024L, ValueType.INSTANT),
                arguments(20_240_501L, ValueType.INSTANT),
                arguments(-86_400_000L, ValueType.DATE),
                arguments(Long.MAX_VALUE, ValueType.INSTANT),
                arguments(Long.MIN_VALUE, ValueType.DURATION),
                arguments("P1M", ValueType.DURATION),
                arguments("[1,]", ValueType.DOUBLE_ARRAY),
                arguments(new byte[12], ValueType.DOUBLE_ARRAY));
    }

    @ParameterizedTest
    @MethodSource
    void refused(Object value, ValueType type) {
        assertThatThrownBy(() -> convert(value, type)).isInstanceOf(UnfitValue.class);
    }

    @Property(seed = "1")
    void aLongBecomesADoubleOnlyIfNothingIsLost(@ForAll long value) {
        if (new BigDecimal((double) value).compareTo(BigDecimal.valueOf(value)) == 0) {
            assertThat(convert(value, ValueType.DOUBLE).getDouble(0)).isEqualTo((double) value);
        } else {
            refused(value, ValueType.DOUBLE);
        }
    }

    @Property(seed = "1")
    void aFloatsOwnDigitsGiveItBack(@ForAll int bits) {
        float value = Float.intBitsToFloat(bits & 0xbfffffff) + 0f;

        assertThat(convert(Float.toString(value), ValueType.FLOAT).getDouble(0)).isEqualTo((double) value);
    }

    @Property(seed = "1")
    void timesComeBackFromTheirTextAndSortAsItDoes(@ForAll("micros") long left, @ForAll("micros") long right) {
        String text = TimeText.format(ValueType.INSTANT, left);

        assertThat(convert(text, ValueType.INSTANT).getLong(0)).isEqualTo(left);
        assertThat(Micros.of(Micros.toInstant(left)))
                .isEqualTo(Micros.of(Micros.toDateTime(left)))
                .isEqualTo(left);
        assertThat(Integer.signum(text.compareTo(TimeText.format(ValueType.INSTANT, right))))
                .isEqualTo(Long.compare(left, right));
    }

    @Property(seed = "1")
    void durationsComeBackFromTheirText(@ForAll("micros") long micros) {
        assertThat(convert(TimeText.formatDuration(micros), ValueType.DURATION).getLong(0))
                .isEqualTo(micros);
    }

    @Property(seed = "1")
    void embeddingsComeBackFromTheirBytesAndText(@ForAll @Size(max = 9) double[] values) {
        assertThat(convert(Embeddings.toBytes(values), ValueType.DOUBLE_ARRAY).getObject(0))
                .isEqualTo(values);
        assertThat(convert(Arrays.toString(values), ValueType.DOUBLE_ARRAY).getObject(0))
                .isEqualTo(values);
    }

    @Provide
    Arbitrary<Long> micros() {
        return Arbitraries.longs().between(-62_135_596_800_000_000L, 253_402_300_799_999_999L);
    }

    private static Vector convert(Object value, ValueType type) {
        Batch batch = new Batch(new Schema(List.of(Column.of("v", type))), 1);
        Conversions.put(batch.vector(0), batch.addRow(), value);
        return batch.vector(0);
    }
}
