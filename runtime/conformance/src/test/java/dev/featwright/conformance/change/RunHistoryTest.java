package dev.featwright.conformance.change;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureDao;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnBadRow;
import dev.featwright.runtime.PastRun;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import java.util.List;
import java.util.Optional;

class RunHistoryTest {

    @OnEveryDatabase
    void eachRunIsListedWithItsCountsNewestFirst(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = Items.create(db, 7);
        assertThat(pipeline.history()).isEmpty();
        RunReport first = pipeline.run();
        Items.add(db, 8, 11);
        db.execute(
                "DELETE FROM raw_items WHERE id <= 2",
                "UPDATE raw_items SET price = 0 WHERE id IN (3, 4, 5)",
                "UPDATE raw_items SET price = -1 WHERE id = 11");
        pipeline.fetch(Fetch.ALL).prune(true).onBadRow(OnBadRow.QUARANTINE).run();

        List<PastRun> history = pipeline.history();

        assertThat(history)
                .extracting(
                        PastRun::number,
                        PastRun::fetched,
                        PastRun::inserted,
                        PastRun::updated,
                        PastRun::unchanged,
                        PastRun::deleted,
                        PastRun::rejected,
                        PastRun::stale,
                        PastRun::failure)
                .containsExactly(
                        tuple(2L, 9L, 3L, 3L, 2L, 2L, 1L, 0L, Optional.empty()),
                        tuple(1L, 7L, 7L, 0L, 0L, 0L, 0L, 0L, Optional.empty()));
        assertThat(history.get(1).start()).isEqualTo(first.start());
    }

    @OnEveryDatabase
    void aFailedRunIsListedWithItsCauseAndNoRows(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline =
                Items.create(db, 5).chunkSize(2);
        db.execute("UPDATE raw_items SET price = -1 WHERE id = 5");
        failureOf(Stage.COMPUTE, pipeline::run);
        db.execute("UPDATE raw_items SET price = 5 WHERE id = 5");
        pipeline.run();

        List<PastRun> history = pipeline.history();

        assertThat(history)
                .extracting(PastRun::number, PastRun::inserted, PastRun::rejected)
                .containsExactly(tuple(2L, 5L, 0L), tuple(1L, 0L, 1L));
        assertThat(history.get(0).failure()).isEmpty();
        assertThat(history.get(1).failure().orElseThrow()).contains("id = 5", "a negative price");
    }

    @OnEveryDatabase
    void plansUpsertsAndRefusalsAreNoRuns(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = Items.create(db, 2);
        pipeline.run();

        pipeline.plan();
        pipeline.validate();
        pipeline.dao().upsert(Items.upTo(3));
        failureOf(Stage.PLAN, pipeline.prune(true).limit(1)::run);

        assertThat(pipeline.history()).extracting(PastRun::number).containsExactly(1L);
    }

    @OnEveryDatabase
    void onlyTheLastThousandOfEachTableAreKept(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = Items.create(db, 1);
        pipeline.run();
        pipeline.into("other_features").run();
        db.execute("""
                INSERT INTO featwright_runs
                  (table_key, run, started_at, ended_at, fetched, inserted, updated, unchanged, deleted, rejected, stale)
                SELECT 'item_features', n, '2024-05-01T10:00:00Z', '2024-05-01T10:00:01Z', 0, 0, 0, 0, 0, 0, 0
                FROM\s""" + Items.numbers(2, 999));

        pipeline.run();
        assertThat(pipeline.history()).extracting(PastRun::number).hasSize(1000).endsWith(1L);
        pipeline.run();
        failureOf(Stage.COMPUTE, pipeline.from("SELECT 2 AS id, 'bad' AS label, -1 AS price")::run);

        assertThat(pipeline.history())
                .extracting(PastRun::number)
                .hasSize(1000)
                .startsWith(1002L)
                .endsWith(3L);
        assertThat(pipeline.into("other_features").history())
                .extracting(PastRun::number)
                .containsExactly(1L);
    }
}
