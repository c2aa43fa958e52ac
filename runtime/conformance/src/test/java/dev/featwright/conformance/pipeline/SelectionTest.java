package dev.featwright.conformance.pipeline;

import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.testservers.Engine;
import java.util.List;

class SelectionTest {

    @OnEveryDatabase
    void filtersSkipRowsBeforeTheirKeysAreCheckedAndCountThem(Db db) {
        Pipeline<Item, ?, ?> pipeline = Items.create(db, 4);
        db.execute("INSERT INTO raw_items VALUES (1, 'repeated', -1)");

        RunReport report = pipeline.filter(item -> item.price() > 0)
                .filter(item -> item.id() < 4)
                .run();

        assertThat(counts(report)).isEqualTo("5 fetched, 2 filtered, 3 inserted");
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
    }

    @OnEveryDatabase
    void limitGoesInKeyOrder(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 0).limit(2);
        List.of(5, 3, 1, 4, 2).forEach(id -> Items.add(db, id, id));

        for (int stored : List.of(2, 4, 5, 5)) {
            pipeline.run();
            assertThat(Items.stored(db)).isEqualTo(Items.upTo(stored));
        }
    }

    @OnEveryDatabase
    void limitGoesInTheOrderOfTheSource(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 5)
                .from("SELECT * FROM raw_items ORDER BY price DESC")
                .limit(2);

        pipeline.run();
        assertThat(Items.stored(db)).extracting(ItemFeatures::id).containsExactly(4L, 5L);
        assertThat(counts(pipeline.run())).isEqualTo("2 fetched, 2 inserted");
        assertThat(Items.stored(db)).extracting(ItemFeatures::id).containsExactly(2L, 3L, 4L, 5L);
    }

    @OnEveryDatabase
    void filteredRowsDoNotUseUpTheLimit(Db db) {
        Pipeline<?, ?, ?> pipeline =
                Items.create(db, 20).filter(item -> item.id() % 3 == 0).limit(2);

        assertThat(counts(pipeline.chunkSize(4).run())).isEqualTo("6 fetched, 4 filtered, 2 inserted");
        assertThat(counts(pipeline.run())).isEqualTo("10 fetched, 8 filtered, 2 inserted");
        assertThat(Items.stored(db)).extracting(ItemFeatures::id).containsExactly(3L, 6L, 9L, 12L);
    }

    @OnEveryDatabase
    void aLimitAfterTheGreatestKeyLeavesNoKeyBehind(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 5)
                .from("SELECT * FROM raw_items ORDER BY id DESC")
                .fetch(Fetch.AFTER_MAX_KEY)
                .limit(2);

        for (int stored : List.of(2, 4, 5)) {
            pipeline.run();
            assertThat(Items.stored(db)).isEqualTo(Items.upTo(stored));
        }
    }

    @OnEveryDatabase
    void theChunkSizeNeverChangesTheResult(Db db) {
        Pipeline<Item, ?, ?> pipeline = Items.create(db, 12);

        for (int size : List.of(1, 5, 12, Integer.MAX_VALUE)) {
            Pipeline<Item, ?, ?> sized = pipeline.into("t" + size).chunkSize(size);
            sized.from("SELECT id, label, price * (id % 4) / 2 AS price FROM raw_items WHERE id % 2 = 0")
                    .run();

            RunReport report = sized.fetch(Fetch.ALL).run();

            assertThat(counts(report)).isEqualTo("12 fetched, 6 inserted, 3 updated, 3 unchanged");
            assertThat(report.chunks()).hasSize(11 / size + 1);
            assertThat(Items.stored(db, "t" + size)).isEqualTo(Items.upTo(12));
        }
    }

    @OnEveryDatabase(only = Engine.SQLITE)
    void optionsCheckTheirValuesAndLeaveThePipelineAsItWas(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 3);

        assertThatThrownBy(() -> pipeline.chunkSize(0)).hasMessageContaining("chunkSize");
        assertThatThrownBy(() -> pipeline.limit(-1)).hasMessageContaining("limit");
        assertThat(pipeline.limit(1).into("other").filter(item -> false).run().inserted())
                .isZero();
        assertThat(counts(pipeline.run())).isEqualTo("3 fetched, 3 inserted");
    }
}
