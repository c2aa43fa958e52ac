package dev.featwright.redis;

import static dev.featwright.redis.Scene.outcome;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.redis.Sets.ManyKeys;
import dev.featwright.testservers.Engine;
import dev.featwright.testservers.Servers;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.recursive.comparison.RecursiveComparisonConfiguration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Redis gives what the DAO gives, whichever database is behind it. */
class EveryDatabaseTest {

    private static final RecursiveComparisonConfiguration EXACTLY = RecursiveComparisonConfiguration.builder()
            .withComparatorForType(Double::compare, Double.class)
            .withComparatorForType(Float::compare, Float.class)
            .build();

    static List<Engine> engines() {
        return Servers.selected();
    }

    @ParameterizedTest
    @MethodSource("engines")
    void everyTypeIsTheSameFromRedisTheDaoAndCompute(Engine engine) {
        try (Scene scene = new Scene(Setup.STANDALONE.server(), engine)) {
            var dao = EveryFeatureSet.on(scene.db).to(scene.target).dao();
            var reader = scene.reader(EveryFeatureSet.DEFINITION);
            List<EveryFeatures> computed = Stream.of(Samples.ORDINARY, Samples.NULLS, Samples.EXTREMES)
                    .map(EveryFeatureCompute::compute)
                    .toList();
            List<Long> keys = computed.stream().map(EveryFeatures::id).toList();

            // The first delivery is whole, and the second has changes.
            assertThat(outcome(dao.upsert(computed.subList(0, 1)))).isEqualTo("all 1");
            assertThat(outcome(dao.upsert(computed))).isEqualTo("+2 -0");

            assertThat(reader.findAll(keys)).usingRecursiveComparison(EXACTLY).isEqualTo(computed);
            assertThat(dao.findAll(keys)).usingRecursiveComparison(EXACTLY).isEqualTo(computed);
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void keysOfManyTypesAreFoundAndDeleted(Engine engine) {
        try (Scene scene = new Scene(Setup.STANDALONE.server(), engine)) {
            var dao = ManyKeysFeatureSet.on(scene.db).to(scene.target).dao();
            var reader = scene.reader(ManyKeysFeatureSet.DEFINITION);
            ManyKeys row = Samples.MANY_KEYS;
            var key = new ManyKeysFeatures.Key(
                    true, row.tier(), new BigDecimal("1.005E+2"), row.token(), row.onDay(), row.moment(), row.large());
            dao.upsert(List.of(ManyKeysFeatureCompute.compute(row)));

            assertThat(reader.find(key)).contains(ManyKeysFeatureCompute.compute(row));
            dao.delete(true, row.tier(), row.amount(), row.token(), row.onDay(), row.moment(), row.large());
            assertThat(reader.find(key)).isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void aHistoryGivesItsLatestRowThroughRandomChanges(Engine engine) {
        Random random = new Random(1);
        List<String> accounts = List.of("a", "A", "á", "a ", "", "b", "ab", "%mark", "%filled");
        try (Scene scene = new Scene(Setup.STANDALONE.server(), engine)) {
            var unaware = BalanceFeatureSet.on(scene.db);
            var pipeline = unaware.to(scene.target).chunkSize(3);
            var reader = scene.reader(BalanceFeatureSet.DEFINITION);
            Map<String, TreeMap<LocalDate, BalanceFeatures>> model = new TreeMap<>();
            for (int step = 0; step < 60; step++) {
                for (int change = 0; change < 3; change++) {
                    String account = accounts.get(random.nextInt(accounts.size()));
                    if (step > 0 && random.nextInt(8) == 0) {
                        unaware.dao().delete(account);
                        model.remove(account);
                    } else {
                        var row = new BalanceFeatures(
                                account, LocalDate.ofEpochDay(random.nextInt(9)), random.nextLong());
                        unaware.dao().upsert(List.of(row));
                        model.computeIfAbsent(account, none -> new TreeMap<>()).put(row.day(), row);
                    }
                }
                if (random.nextInt(4) == 0) {
                    pipeline.forgetTarget(scene.target.name());
                }

                assertThat(outcome(pipeline.publish())).doesNotContain("lags");
                assertThat(reader.findAll(accounts))
                        .as("step %d", step)
                        .containsExactlyInAnyOrderElementsOf(model.values().stream()
                                .map(history -> history.lastEntry().getValue())
                                .toList());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("engines")
    void aFactSetGivesItsLatestPeriodWithoutLabels(Engine engine) {
        try (Scene scene = new Scene(Setup.STANDALONE.server(), engine)) {
            scene.db.execute(
                    "CREATE TABLE sales (customer BIGINT, sold_on DATE, channel VARCHAR(9), amount DOUBLE PRECISION)");
            scene.db.execute("INSERT INTO sales VALUES (1, '2024-01-05', 'WEB', 10), (1, '2024-02-05', 'SHOP', 30),"
                    + " (2, '2024-01-09', 'WEB', 5), (3, '2024-01-09', 'WEB', 1), (1, '2024-03-01', 'WEB', 7)");
            var pipeline = SaleFeatureSet.on(scene.db).to(scene.target).completeThrough(LocalDate.of(2024, 12, 31));
            var reader = scene.reader(SaleFeatureSet.DEFINITION);
            assertThat(SaleFeatureSet.DEFINITION.aggregation().orElseThrow().parts())
                    .hasSizeGreaterThan(1);

            assertThat(outcome(pipeline.run())).isEqualTo("all 3");
            assertThat(reader.find(1L).orElseThrow().get("SUM__AMOUNT__SUM_U__BACKWARD__3"))
                    .isEqualTo(47.0);
            assertServed(reader.find(1L).orElseThrow(), pipeline.dao().find(1L).orElseThrow());

            // The latest period goes, and so does an entity.
            scene.db.execute("DELETE FROM sales WHERE amount = 7 OR customer = 3");
            assertThat(outcome(pipeline.run())).isEqualTo("+2 -1");
            assertThat(reader.find(1L).orElseThrow().soldOn()).isEqualTo(LocalDate.of(2024, 2, 1));
            assertServed(reader.find(1L).orElseThrow(), pipeline.dao().find(1L).orElseThrow());
            assertThat(reader.find(3L)).isEmpty();
            assertThat(scene.admin(0)
                            .hvals(scene.namespace + ":sale_features:table")
                            .toString())
                    .contains("backward")
                    .doesNotContain("forward");
        }
    }

    private static void assertServed(SaleFeatures served, SaleFeatures stored) {
        var aggregation = SaleFeatureSet.DEFINITION.aggregation().orElseThrow();
        Map<Boolean, List<String>> labels = IntStream.range(
                        0, SaleFeatureSet.DEFINITION.features().size())
                .mapToObj(aggregation::featureName)
                .collect(Collectors.partitioningBy(name -> name.contains("__FORWARD")));
        assertThat(labels.get(true))
                .anyMatch(name -> stored.get(name) != null)
                .allMatch(name -> served.get(name) == null);
        assertThat(labels.get(false)).allMatch(name -> Objects.equals(served.get(name), stored.get(name)));
    }
}
