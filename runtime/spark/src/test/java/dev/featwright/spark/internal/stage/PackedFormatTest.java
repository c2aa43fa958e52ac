package dev.featwright.spark.internal.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import dev.featwright.runtime.internal.key.Keys;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackedFormatTest {

    private static final List<ValueType> TYPES =
            List.of(ValueType.LONG, ValueType.LONG, ValueType.DOUBLE, ValueType.TEXT);

    @Test
    void everyBatchComesBackAsItWas() {
        Random random = new Random(1);
        for (int round = 0; round < 2000; round++) {
            Schema schema = new Schema(IntStream.rangeClosed(0, random.nextInt(5))
                    .mapToObj(at -> Column.of("c" + at, TYPES.get(random.nextInt(TYPES.size()))))
                    .toList());
            Batch batch = new Batch(schema, 0);
            IntStream.range(0, random.nextInt(40)).forEach(row -> batch.addRow());
            IntStream.range(0, schema.size()).forEach(column -> fill(batch.vector(column), batch.size(), random));
            PackedFormat format = new PackedFormat(schema);

            ByteBuffer bytes = format.toBytes(batch, format.weight(batch));
            Batch read = format.read(bytes);

            assertThat(bytes.remaining()).isZero();
            assertThat(read.schema()).isEqualTo(schema);
            assertThat(describe(read)).isEqualTo(describe(batch));
        }
    }

    @Test
    void neighbouringIntegersTakeTwoBytesEach() {
        Batch batch = new Batch(new Schema(List.of(Column.of("id", ValueType.LONG))), 5000);
        IntStream.range(0, 5000).forEach(row -> batch.vector(0).setLong(batch.addRow(), 1_000_000_000_000L + row));
        PackedFormat format = new PackedFormat(batch.schema());

        assertThat(format.toBytes(batch, format.weight(batch)).remaining()).isBetween(10_000, 10_100);
    }

    /** Integers of any spread, which may wrap around the ends of a long. */
    private static void fill(Vector cells, int rows, Random random) {
        long base = random.nextBoolean() ? random.nextLong() : Long.MAX_VALUE;
        int shift = random.nextInt(Long.SIZE);
        double nulls = random.nextInt(3) / 2.0;
        for (int row = 0; row < rows; row++) {
            if (random.nextDouble() >= nulls) {
                switch (cells.type().storage()) {
                    case LONGS -> cells.setLong(row, base + (random.nextLong() >>> shift));
                    case DOUBLES -> cells.setDouble(row, random.nextGaussian());
                    case OBJECTS -> cells.setObject(row, "é" + random.nextInt());
                }
            }
        }
    }

    private static List<String> describe(Batch batch) {
        return IntStream.range(0, batch.size())
                .mapToObj(Keys.leading(batch, batch.width())::describe)
                .toList();
    }
}
