package dev.featwright.conformance.values;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

class WideTableTest {
    record TenNumbers(
            double a, double b, double c, double d, double e, double f, double g, double h, double i, double j) {}

    record TenTexts(
            String a, String b, String c, String d, String e, String f, String g, String h, String i, String j) {}

    @FeatureSet(key = "id", source = "numbers")
    record HundredNumbers(long id, int seed) {
        @Feature
        TenNumbers first() {
            return ten(0);
        }

        @Feature
        TenNumbers second() {
            return ten(1);
        }

        @Feature
        TenNumbers third() {
            return ten(2);
        }

        @Feature
        TenNumbers fourth() {
            return ten(3);
        }

        @Feature
        TenNumbers fifth() {
            return ten(4);
        }

        @Feature
        TenNumbers sixth() {
            return ten(5);
        }

        @Feature
        TenNumbers seventh() {
            return ten(6);
        }

        @Feature
        TenNumbers eighth() {
            return ten(7);
        }

        @Feature
        TenNumbers ninth() {
            return ten(8);
        }

        @Feature
        TenNumbers tenth() {
            return ten(9);
        }

        private TenNumbers ten(int group) {
            double n = seed * 100.0 + group * 10;
            return new TenNumbers(n, n + 1, n + 2, n + 3, n + 4, n + 5, n + 6, n + 7, n + 8, n + 9);
        }
    }

    @FeatureSet(key = "id", source = "numbers")
    record SeventyTexts(long id, int seed) {
        @Feature
        TenTexts first() {
            return ten(0);
        }

        @Feature
        TenTexts second() {
            return ten(1);
        }

        @Feature
        TenTexts third() {
            return ten(2);
        }

        @Feature
        TenTexts fourth() {
            return ten(3);
        }

        @Feature
        TenTexts fifth() {
            return ten(4);
        }

        @Feature
        TenTexts sixth() {
            return ten(5);
        }

        @Feature
        TenTexts seventh() {
            return ten(6);
        }

        private TenTexts ten(int group) {
            String t = "é".repeat(300) + seed + group;
            return new TenTexts(t, t + 1, t + 2, t + 3, t + 4, t + 5, t + 6, t + 7, t + 8, t + 9);
        }
    }

    @OnEveryDatabase
    void storesAHundredFeaturesOfAThousandRows(Db db) {
        insertThenUpdate(db, new Generated(HundredNumbers.class), 1000, HundredNumbers::new);
    }

    @OnEveryDatabase
    void storesSeventyTextFeatures(Db db) {
        insertThenUpdate(db, new Generated(SeventyTexts.class), 40, SeventyTexts::new);
    }

    private static void insertThenUpdate(Db db, Generated set, int count, BiFunction<Integer, Integer, ?> row) {
        db.execute(
                "CREATE TABLE numbers (id INT, seed INT)",
                IntStream.range(0, count)
                        .mapToObj(id -> "(" + id + ", " + id + ")")
                        .collect(Collectors.joining(", ", "INSERT INTO numbers VALUES ", "")));
        Pipeline<?, ?, ?> pipeline = set.on(db.database().dataSource()).fetch(Fetch.ALL);

        assertThat(pipeline.run().inserted()).isEqualTo(count);
        assertThat(Generated.list(pipeline.dao(), "stream"))
                .isEqualTo(IntStream.range(0, count)
                        .mapToObj(id -> set.compute(row.apply(id, id)))
                        .toList());

        db.execute("UPDATE numbers SET seed = seed + 1");
        assertThat(pipeline.run().updated()).isEqualTo(count);
        assertThat(Generated.list(pipeline.dao(), "stream"))
                .isEqualTo(IntStream.range(0, count)
                        .mapToObj(id -> set.compute(row.apply(id, id + 1)))
                        .toList());
    }
}
