package dev.featwright.runtime.internal.key;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.data.Batch;
import dev.featwright.runtime.data.Column;
import dev.featwright.runtime.data.Schema;
import dev.featwright.runtime.data.ValueType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class KeyLedgerTest {
    private static final Schema KEY = new Schema(List.of(Column.text("shop", 9), Column.of("id", ValueType.LONG)));

    @Property(seed = "1", tries = 300)
    void findsTheRepeatThatASetFinds(
            @ForAll long seed,
            @ForAll @IntRange(max = 300) int count,
            @ForAll @IntRange(min = 1, max = 50) int chunkSize,
            @ForAll boolean sorted) {
        Random random = new Random(seed);
        List<Integer> keys = new ArrayList<>(
                random.ints(count, 0, 1 + count * count / 2).boxed().toList());
        if (sorted) {
            Collections.sort(keys);
        }
        Set<Integer> seen = new HashSet<>();
        Optional<String> expected = keys.stream()
                .filter(key -> !seen.add(key))
                .findFirst()
                .map(key -> "(shop = '" + shop(key) + "', id = " + key % 100 + ")");

        try (KeyLedger ledger = new KeyLedger(KEY.columns())) {
            for (int start = 0; start < count; start += chunkSize) {
                ledger.add(batch(keys.subList(start, Math.min(count, start + chunkSize))));
            }
            assertThat(ledger.firstRepeat()).isEqualTo(expected);
            assertThat(ledger.firstRepeat()).isEqualTo(expected);
        }
    }

    @Test
    void findsARepeatAmongKeysThatWentToDisk() {
        try (KeyLedger ledger = new KeyLedger(KEY.columns())) {
            for (int start = 59_000; start >= 0; start -= 1000) {
                ledger.add(batch(IntStream.range(start, start + 1000).boxed().toList()));
            }
            ledger.add(batch(List.of(59_907, 3)));

            assertThat(ledger.firstRepeat()).contains("(shop = '00599', id = 7)");
        }
    }

    @Property(seed = "1", tries = 200)
    void anIndexFindsTheFirstRowOfEachKey(
            @ForAll List<@IntRange(max = 300) Integer> stored, @ForAll List<@IntRange(max = 300) Integer> wanted) {
        KeyIndex index = KeyIndex.of(Keys.leading(batch(stored), 2));
        Keys keys = Keys.leading(batch(wanted), 2);

        assertThat(IntStream.range(0, wanted.size())
                        .mapToObj(row -> index.find(keys, row))
                        .toList())
                .isEqualTo(wanted.stream().map(stored::indexOf).toList());
    }

    @Test
    void aNullPartIsNotZero() {
        Batch incomplete = new Batch(KEY, 1);
        incomplete.vector(0).setObject(incomplete.addRow(), shop(0));

        assertThat(KeyIndex.of(Keys.leading(batch(List.of(0)), 2)).find(Keys.leading(incomplete, 2), 0))
                .isEqualTo(KeyIndex.ABSENT);
    }

    private static Batch batch(List<Integer> keys) {
        Batch batch = new Batch(KEY, 0);
        for (int key : keys) {
            int row = batch.addRow();
            batch.vector(0).setObject(row, shop(key));
            batch.vector(1).setLong(row, key % 100);
        }
        return batch;
    }

    /** Padded, so that keys ascend as their numbers do. */
    private static String shop(int key) {
        return Integer.toString(100_000 + key / 100).substring(1);
    }
}
