package dev.featwright.runtime.internal.spool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import dev.featwright.runtime.data.Vector;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SpoolTest {
    private static final Schema EVERY_TYPE = new Schema(Stream.of(ValueType.values())
            .map(type -> Column.of(type.name(), type))
            .toList());

    @Property(seed = "1", tries = 200)
    void behavesAsAQueueWhereverTheItemsAre(@ForAll List<Boolean> adds, @ForAll @IntRange(max = 40) int memoryBytes) {
        Deque<Integer> model = new ArrayDeque<>();
        try (Spool<Integer> spool = new Spool<>(new NumberFormat(8), memoryBytes)) {
            for (int step = 0; step < adds.size(); step++) {
                if (adds.get(step)) {
                    model.add(step);
                    spool.add(step);
                } else {
                    assertThat(spool.poll()).isEqualTo(model.poll());
                }
            }
            model.forEach(item -> assertThat(spool.poll()).isEqualTo(item));
            assertThat(spool.poll()).isNull();
        }
    }

    @Property(seed = "1", tries = 200)
    void aBatchComesBackFromTheFile(@ForAll long seed, @ForAll @IntRange(max = 20) int size) {
        Random random = new Random(seed);
        Batch batch = new Batch(EVERY_TYPE, 0);
        while (batch.size() < size) {
            int row = batch.addRow();
            random.ints(20, 0, batch.width()).forEach(column -> fill(batch.vector(column), row, random));
            if (random.nextInt(4) == 0) {
                batch.reject(row, new Batch.Fault(random.nextInt(batch.width()), "中".repeat(random.nextInt(500))));
            }
        }
        try (Spool<Batch> spool = new Spool<>(new BatchFormat(EVERY_TYPE), 0)) {
            spool.add(batch);
            Batch read = spool.poll();

            assertThat(read).isNotSameAs(batch);
            assertThat(read.size()).isEqualTo(size);
            assertThat(read.faults()).isEqualTo(batch.faults());
            for (int column = 0; column < batch.width(); column++) {
                for (int row = 0; row < size; row++) {
                    assertThat(read.vector(column).same(row, batch.vector(column), row))
                            .as("row %d of %s", row, batch.vector(column).type())
                            .isTrue();
                }
            }
        }
    }

    private static void fill(Vector vector, int row, Random random) {
        int length = random.nextInt(300);
        switch (vector.type()) {
            case FLOAT, DOUBLE -> vector.setDouble(row, random.nextGaussian());
            case TEXT -> vector.setObject(row, "中".repeat(length) + "😀");
            case DECIMAL ->
                vector.setObject(row, new BigDecimal(new BigInteger(length, random).negate(), random.nextInt(-9, 9)));
            case UUID -> vector.setObject(row, new UUID(random.nextLong(), random.nextLong()));
            case BYTES -> vector.setObject(row, new BigInteger(length, random).toByteArray());
            case FLOAT_ARRAY -> vector.setObject(row, new float[] {random.nextFloat(), Float.NaN, -0f});
            case DOUBLE_ARRAY -> vector.setObject(row, random.doubles(length).toArray());
            default -> vector.setLong(row, random.nextLong());
        }
    }
}
