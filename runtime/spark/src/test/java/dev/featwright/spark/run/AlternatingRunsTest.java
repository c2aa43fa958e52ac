package dev.featwright.spark.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.runtime.FeatureSetDefinition;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Write;
import dev.featwright.spark.PipelineFactory;
import dev.featwright.spark.Spark;
import dev.featwright.spark.internal.set.SetHandle;
import dev.featwright.testservers.Engine;
import java.io.Serializable;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Seeded histories in which Spark takes two runs of three, against the same history of local runs alone. */
class AlternatingRunsTest {

    private static final long SEED = Long.getLong("featwright.spark.seed", 1);
    private static final int STEPS = Integer.getInteger("featwright.spark.steps", 7);

    /** Some are equal to a database's usual collation, and sort otherwise in UTF-16 than by code point. */
    private static final List<String> SHOPS = List.of("a", "A", "a ", "b", "é", "e", "\uFF21", "\uD83D\uDE00", "z", "");

    enum Kind {
        PLAIN(PlainFeatureSet.DEFINITION, NewerPlainFeatureSet.DEFINITION),
        EDITED(LatestFeatureSet.DEFINITION, NewerLatestFeatureSet.DEFINITION),
        HISTORY(HistoryFeatureSet.DEFINITION, HistoryFeatureSet.DEFINITION),
        TOTALS(TotalsFeatureSet.DEFINITION, NewerTotalsFeatureSet.DEFINITION),
        KEYLESS(KeylessFeatureSet.DEFINITION, KeylessFeatureSet.DEFINITION),
        FACTS(DailyFeatureSet.DEFINITION, DailyFeatureSet.DEFINITION);

        @SuppressWarnings("ImmutableEnumChecker")
        private final List<FeatureSetDefinition<?, ?, ?>> versions;

        Kind(FeatureSetDefinition<?, ?, ?> first, FeatureSetDefinition<?, ?, ?> second) {
            this.versions = List.of(first, second);
        }
    }

    static Stream<Arguments> histories() {
        return Stream.concat(
                Stream.of(Kind.values()).map(kind -> Arguments.of(Engine.POSTGRESQL, kind)),
                Stream.of(
                        Arguments.of(Engine.MARIADB, Kind.EDITED),
                        Arguments.of(Engine.MARIADB, Kind.TOTALS),
                        Arguments.of(Engine.MYSQL, Kind.PLAIN)));
    }

    @ParameterizedTest
    @MethodSource("histories")
    void equalLocalRunsAlone(Engine engine, Kind kind) {
        Random random = new Random(new Random(SEED).nextLong()
                + 1000L * engine.name().hashCode()
                + kind.name().hashCode());
        List<Sale> sales = new ArrayList<>();
        long writtenOnSpark = 0;
        try (Store mixed = Store.on(engine);
                Store local = Store.on(engine)) {
            for (int step = 0; step < STEPS; step++) {
                change(sales, step, random);
                mixed.holdOnly(sales);
                local.holdOnly(sales);
                if (step > 0 && kind != Kind.FACTS && random.nextInt(4) == 0) {
                    String some = kind == Kind.PLAIN || kind == Kind.KEYLESS ? "id % 5 = 0" : "shop = 'b'";
                    Stream.of(mixed, local).forEach(store -> store.execute("DELETE FROM features WHERE " + some));
                }
                FeatureSetDefinition<?, ?, ?> set = kind.versions.get(step < STEPS / 2 ? 0 : 1);
                Choice choice = Choice.of(kind, step, random);
                int partitions = step % 3 == 1 ? 0 : 1 + random.nextInt(3);
                writtenOnSpark += compare(set, choice, sales, partitions, mixed, local);
            }
        }
        assertThat(writtenOnSpark).isPositive();
    }

    /** With no partitions, the run is local on both sides. Gives the rows that Spark wrote. */
    private static <R> long compare(
            FeatureSetDefinition<R, ?, ?> set,
            Choice choice,
            List<Sale> sales,
            int partitions,
            Store mixed,
            Store local) {
        SetHandle<R> handle = SetHandle.of(set);
        String target = mixed.database().name();
        PipelineFactory<R> factory = database -> choice.apply(handle.pipeline(database), target);
        Pipeline<R, ?, ?> expected = choice.apply(
                handle.pipeline(local.dataSource()), local.database().name());
        Pipeline<R, ?, ?> actual = choice.apply(handle.pipeline(mixed.dataSource()), target);

        Outcome outcome = Outcome.of(
                partitions == 0
                        ? actual::run
                        : () -> Spark.run(set, Sale.dataset(sales, partitions), mixed.forSpark(), factory));

        String what = "seed " + SEED + ", " + choice + " on " + partitions + " partitions";
        assertThat(outcome).as(what).isEqualTo(Outcome.of(expected::run));
        assertThat(mixed.rows("features")).as(what).isEqualTo(local.rows("features"));
        assertThat(actual.quarantine().toList())
                .as(what)
                .isEqualTo(expected.quarantine().toList());
        assertThat(Mirror.drain(target))
                .as(what)
                .isEqualTo(Mirror.drain(local.database().name()));
        assertThat(mixed.stages()).isEmpty();
        return partitions == 0 ? 0 : outcome.written;
    }

    /** Adds, edits and deletes rows. No two have the same {@code edited}, and a bad row is the only one of its step. */
    private static void change(List<Sale> sales, int step, Random random) {
        for (int row = 0; row < sales.size(); row++) {
            Sale sale = sales.get(row);
            if (sale.amount() < 0 ? random.nextBoolean() : random.nextInt(12) == 0) {
                long edited = 1_000_000L * step + sale.id();
                sales.set(row, new Sale(sale.id(), sale.shop(), sale.sold(), edited, random.nextInt(50)));
            }
        }
        if (random.nextInt(3) == 0) {
            String closed = SHOPS.get(random.nextInt(SHOPS.size()));
            sales.removeIf(sale -> sale.shop() == null || sale.shop().equals(closed));
        }
        for (int added = 0, count = 20 + random.nextInt(60); added < count; added++) {
            long id = 1000L * step + added;
            boolean bad = added == 0 && step > 0 && random.nextBoolean();
            sales.add(new Sale(
                    id,
                    bad && random.nextInt(3) == 0 ? null : SHOPS.get(random.nextInt(SHOPS.size())),
                    LocalDate.of(2024, 1, 1).plusDays(random.nextInt(4)),
                    // Some come late.
                    1_000_000L * random.nextInt(step + 1) + id,
                    bad ? -1 : random.nextInt(50)));
        }
        Collections.shuffle(sales, random);
    }

    private record Choice(
            boolean all, Write write, boolean prune, boolean filter, OnBadRow onBadRow, OnChange onChange, int chunk)
            implements Serializable {

        static Choice of(Kind kind, int step, Random random) {
            boolean keyed = kind != Kind.KEYLESS;
            return new Choice(
                    random.nextInt(5) == 0,
                    random.nextInt(6) == 0 ? Write.OVERWRITE : keyed ? Write.UPSERT : Write.INSERT,
                    keyed && random.nextInt(3) == 0,
                    random.nextInt(4) == 0,
                    step > 0 && random.nextInt(5) == 0 ? OnBadRow.FAIL : OnBadRow.QUARANTINE,
                    List.of(OnChange.BACKFILL, OnChange.BACKFILL, OnChange.DEFER, OnChange.ACCEPT)
                            .get(random.nextInt(4)),
                    List.of(3, 40, 5000).get(random.nextInt(3)));
        }

        <R> Pipeline<R, ?, ?> apply(Pipeline<R, ?, ?> pipeline, String target) {
            return (filter ? pipeline.filter(row -> !row.toString().matches(".*amount=\\d*7\\b.*")) : pipeline)
                    .fetch(all ? Fetch.ALL : Fetch.DELTA)
                    .write(write)
                    .prune(prune)
                    .onBadRow(onBadRow)
                    .onChange(onChange)
                    .chunkSize(chunk)
                    .to(new Mirror(target));
        }
    }

    private record Outcome(String text, long written) {

        static Outcome of(Supplier<RunReport> run) {
            try {
                RunReport report = run.get();
                // Without the times, and the target's line with its name.
                String text = report.toString().replaceAll(" in [\\d,]+ ms", "").replaceAll("\n[^\n]*$", "");
                return new Outcome(text, report.inserted() + report.updated());
            } catch (FeatwrightException e) {
                // Of several bad rows, each finds the first in its own order.
                boolean bad = e.getMessage().startsWith("Bad row");
                return new Outcome(bad ? "a bad row" : e.stage() + ": " + e.getMessage(), 0);
            }
        }
    }
}
