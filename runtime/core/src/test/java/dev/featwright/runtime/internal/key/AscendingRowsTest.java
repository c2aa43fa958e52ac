package dev.featwright.runtime.internal.key;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.BatchReader;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class AscendingRowsTest {
    private static final Schema SCHEMA = new Schema(List.of(Column.of("id", ValueType.LONG)));

    @Property(seed = "1", tries = 200)
    void sortsFromTheFirstKeyThatIsOutOfOrderWhereverChunksFall(
            @ForAll @IntRange(max = 30) int inOrder,
            @ForAll List<@IntRange(max = 28) Integer> rest,
            @ForAll @IntRange(min = 1, max = 12) int chunkSize) {
        List<Integer> start = IntStream.rangeClosed(30 - inOrder, 30).boxed().toList();
        Iterator<Integer> source = Stream.concat(start.stream(), rest.stream()).iterator();
        AtomicInteger closed = new AtomicInteger();
        List<Integer> given = new ArrayList<>();

        try (BatchReader rows = new AscendingRows(
                BatchReader.of(() -> take(source, chunkSize), closed::incrementAndGet),
                SCHEMA,
                List.of(0),
                chunkSize)) {
            for (Batch batch = rows.next(); batch != null; batch = rows.next()) {
                assertThat(batch.size()).isBetween(1, chunkSize);
                for (int row = 0; row < batch.size(); row++) {
                    given.add((int) batch.vector(0).getLong(row));
                }
            }
        }

        Stream<Integer> expected = Stream.concat(start.stream(), rest.stream().sorted());
        assertThat(given)
                .isEqualTo((start.size() < AscendingRows.FEWEST_IN_ORDER ? expected.sorted() : expected).toList());
        assertThat(closed).hasValue(1);
    }

    @Test
    void readsNoFurtherThanItMustWhileKeysAscend() {
        Iterator<Integer> source = IntStream.range(0, 100).iterator();
        try (BatchReader rows =
                new AscendingRows(BatchReader.of(() -> take(source, 20), () -> {}), SCHEMA, List.of(0), 20)) {
            rows.next();
        }

        assertThat(source.next()).isEqualTo(20);
    }

    private static Batch take(Iterator<Integer> source, int most) {
        Batch batch = new Batch(SCHEMA, most);
        while (batch.size() < most && source.hasNext()) {
            batch.vector(0).setLong(batch.addRow(), source.next());
        }
        return batch.size() == 0 ? null : batch;
    }
}
