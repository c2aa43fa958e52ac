package dev.featwright.conformance.threads;

import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.conformance.support.Reports;
import dev.featwright.conformance.threads.Costly.Newest;
import dev.featwright.conformance.threads.Costly.Pure;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Threads;
import dev.featwright.testservers.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.ToLongFunction;
import org.jdbi.v3.core.Handle;

/** Seeded bad rows, filters, limits and chunk sizes. No database has a part in this, so one is enough. */
class SameAsOneThreadTest {

    private static final int ROWS = 5000;
    private static final int SEEDS = Integer.getInteger("featwright.threads.seeds", 16);

    @OnEveryDatabase(only = Engine.SQLITE)
    void everyCoreGivesWhatOneThreadGives(Db db) {
        Items.create(db, ROWS);
        int spread = 0;
        // On one connection a listener is told of each chunk at once, while the workers are there to be seen.
        try (Handle handle = db.jdbi().open()) {
            for (int seed = 0; seed < SEEDS; seed++) {
                Random random = new Random(seed * 0x9E3779B97F4A7C15L);
                spoilRows(db, random);
                boolean usedWorkers = seed % 4 == 3
                        ? compare(db, NewestFeatureSet.on(handle), Newest::id, seed, random)
                        : compare(db, PureFeatureSet.on(handle), Pure::id, seed, random);
                spread += usedWorkers ? 1 : 0;
            }
        }
        assertThat(spread > SEEDS / 2).as("%d runs used workers", spread).isEqualTo(WorkerWatch.SEVERAL_CORES);
    }

    /** Only in the later half, since a run starts on one thread. Neighbours make threads race for the first fault. */
    private static void spoilRows(Db db, Random random) {
        db.execute("UPDATE raw_items SET price = id");
        int[] faults = {Pure.UNREADABLE, Pure.INFINITE, Pure.INFINITE, Pure.THROWS, Pure.THROWS};
        int from = random.nextInt(ROWS * 3 / 5, ROWS - 500);
        for (int left = random.nextInt(40); left > 0; left--) {
            int fault = random.nextInt(100) == 0 ? Pure.ERROR : faults[random.nextInt(faults.length)];
            db.execute("UPDATE raw_items SET price = " + fault + " WHERE id = " + (from + random.nextInt(500)));
        }
    }

    private static <R> boolean compare(Db db, Pipeline<R, ?, ?> base, ToLongFunction<R> id, int seed, Random random) {
        Pipeline<R, ?, ?> pipeline = base.chunkSize(List.of(97, 500, 1024, ROWS).get(random.nextInt(4)))
                .onBadRow(random.nextInt(3) == 0 ? OnBadRow.FAIL : OnBadRow.QUARANTINE);
        if (random.nextBoolean()) {
            pipeline = pipeline.limit(random.nextInt(ROWS * 3 / 5, ROWS));
        }
        if (random.nextBoolean()) {
            int skipped = random.nextInt(5, 12);
            int refused = random.nextInt(ROWS * 4 / 5, ROWS * 6 / 5);
            pipeline = pipeline.filter(row -> {
                if (id.applyAsLong(row) == refused) {
                    throw new IllegalStateException("refused");
                }
                return id.applyAsLong(row) % skipped != 0;
            });
        }
        WorkerWatch watch = new WorkerWatch();

        List<Object> alone = outcome(db, pipeline.threads(Threads.ONE), "alone_" + seed);
        List<Object> together = outcome(db, pipeline.listener(chunk -> watch.look()), "together_" + seed);

        assertThat(together).as("seed %d", seed).isEqualTo(alone);
        assertThat(WorkerWatch.alive()).isEmpty();
        return !watch.seen.isEmpty();
    }

    private static List<Object> outcome(Db db, Pipeline<?, ?, ?> base, String table) {
        Pipeline<?, ?, ?> pipeline = base.into(table);
        List<Object> outcome = new ArrayList<>();
        try {
            RunReport report = pipeline.run();
            outcome.addAll(List.of(Reports.counts(report), report.rejected(), report.nonFinite()));
            report.chunks().forEach(chunk -> outcome.add(List.of(chunk.fetched(), chunk.filtered(), chunk.rejected())));
        } catch (FeatwrightException e) {
            RunReport report = e.report();
            outcome.addAll(List.of(e.toString(), e.stage(), String.valueOf(e.getCause())));
            outcome.addAll(List.of(report.fetched(), report.filtered(), report.rejected(), report.nonFinite()));
        } catch (InternalError e) {
            outcome.add(e.toString());
        }
        outcome.addAll(db.rows("SELECT * FROM " + table + " ORDER BY 1"));
        outcome.addAll(pipeline.quarantine().toList());
        return outcome;
    }
}
