package dev.featwright.redis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

class KeysTest {

    @Provide
    Arbitrary<Set<StockFeatures.Key>> keys() {
        Arbitrary<String> part = Arbitraries.of(":", "%", "%3A", "%25", "\\", "{", "}", "a", "mark", "é", " ")
                .list()
                .ofMaxSize(3)
                .map(pieces -> String.join("", pieces));
        return Combinators.combine(part, part)
                .as(StockFeatures.Key::new)
                .set()
                .ofMinSize(300)
                .ofMaxSize(600);
    }

    @Property(seed = "1", tries = 10, shrinking = ShrinkingMode.OFF)
    void compositeKeysNeverCollide(@ForAll("keys") Set<StockFeatures.Key> drawn) {
        Set<StockFeatures.Key> keys = new LinkedHashSet<>(drawn);
        keys.addAll(List.of(
                new StockFeatures.Key("a:", "b"),
                new StockFeatures.Key("a", ":b"),
                new StockFeatures.Key("a%3A", "b")));
        List<StockFeatures> rows = new ArrayList<>();
        keys.forEach(key -> rows.add(new StockFeatures(key.shop(), key.sku(), rows.size())));
        try (Scene scene = new Scene(Setup.CLUSTER)) {
            StockFeatureSet.on(scene.db).to(scene.target).dao().upsert(rows);

            assertThat(scene.reader(StockFeatureSet.DEFINITION).findAll(keys)).isEqualTo(rows);
        }
    }

    @Test
    void aKeyThatNoTableCouldHoldIsAbsent() {
        try (Scene scene = new Scene()) {
            StockFeatureSet.on(scene.db).to(scene.target).dao().upsert(List.of(new StockFeatures("?", "b", 1)));

            // Half a surrogate pair becomes a question mark in UTF-8.
            assertThat(scene.reader(StockFeatureSet.DEFINITION)
                            .findAll(List.of(
                                    new StockFeatures.Key("\uD83D", "b"), new StockFeatures.Key("x".repeat(256), "b"))))
                    .isEmpty();
        }
    }
}
