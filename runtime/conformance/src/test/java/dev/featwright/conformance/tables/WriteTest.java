package dev.featwright.conformance.tables;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import java.util.ArrayList;
import java.util.List;

class WriteTest {

    @OnEveryDatabase
    void upsertCountsNewChangedAndIdenticalRows(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 2);
        pipeline.run();
        db.execute("UPDATE raw_items SET label = 'ITEM 2' WHERE id = 2");
        Items.add(db, 3, 3);

        assertThat(counts(pipeline.fetch(Fetch.ALL).run())).isEqualTo("3 fetched, 1 inserted, 1 updated, 1 unchanged");
        assertThat(Items.stored(db))
                .containsExactly(Items.features(1), new ItemFeatures(2, 4, "#ITEM 2"), Items.features(3));
    }

    @OnEveryDatabase
    void insertRefusesAStoredKeyInTheLastChunk(Db db) {
        Pipeline<Item, ?, ?> pipeline = Items.create(db, 7).write(Write.INSERT);
        pipeline.filter(item -> item.id() == 7).run();

        FeatwrightException failure =
                failureOf(Stage.WRITE, pipeline.fetch(Fetch.ALL).chunkSize(2)::run);

        assertThat(failure).hasMessageContainingAll("7", "already stored");
        assertThat(failure.report().inserted()).isZero();
        assertThat(Items.stored(db)).containsExactly(Items.features(7));
        assertThat(counts(pipeline.run())).isEqualTo("6 fetched, 6 inserted");
    }

    @OnEveryDatabase
    void overwriteMakesTheTableTheWholeSource(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 4).write(Write.OVERWRITE);

        assertThat(counts(pipeline.run())).isEqualTo("4 fetched, 4 inserted");
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(4));
        assertThat(counts(pipeline.run())).isEqualTo("4 fetched, 4 inserted, 4 deleted");
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(4));

        db.execute("DELETE FROM raw_items WHERE id > 2");
        pipeline.run();
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(2));
    }

    @OnEveryDatabase
    void overwriteDeletesOnlyWhenThatIsMeant(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 3).write(Write.OVERWRITE);
        pipeline.run();

        assertThat(failureOf(Stage.PLAN, pipeline.limit(2)::run)).hasMessageContaining("limit");
        assertThat(failureOf(Stage.PLAN, pipeline.fetch(Fetch.AFTER_MAX_KEY)::run))
                .hasMessageContaining("whole source");
        assertThat(failureOf(Stage.WRITE, pipeline.filter(item -> false)::run))
                .hasMessageContaining("allowEmptySource");
        db.execute("DELETE FROM raw_items");
        assertThat(failureOf(Stage.WRITE, pipeline::run)).hasMessageContainingAll("empty", "allowEmptySource");
        assertThat(pipeline.plan().refusal().orElseThrow()).contains("allowEmptySource");
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));

        assertThat(counts(pipeline.allowEmptySource(true).run())).isEqualTo("3 deleted");
        assertThat(Items.stored(db)).isEmpty();
    }

    @OnEveryDatabase
    void readersSeeTheOldRowsUntilAnOverwriteCommits(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 3).write(Write.OVERWRITE);
        pipeline.run();
        Items.add(db, 4, 6);
        List<List<ItemFeatures>> seen = new ArrayList<>();

        pipeline.chunkSize(2).listener(chunk -> seen.add(Items.stored(db))).run();

        assertThat(seen).hasSize(3).containsOnly(Items.upTo(3));
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(6));
    }

    @OnEveryDatabase
    void aTableThatWasEmptiedOrDroppedIsFilledAgain(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 3);
        pipeline.run();

        for (String removal : List.of("DELETE FROM item_features", "DROP TABLE item_features")) {
            db.execute(removal);
            assertThat(counts(pipeline.run())).isEqualTo("3 fetched, 3 inserted");
            assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
        }
    }

    @OnEveryDatabase
    void theSourceIsNeverOverwritten(Db db) {
        assertThatThrownBy(Items.create(db, 1).into("raw_items").write(Write.OVERWRITE)::run)
                .hasMessageContaining("which is the source");
    }

    @OnEveryDatabase
    void aLimitDoesNotHideARepeatedKey(Db db) {
        Items.create(db, 2);
        Items.add(db, 1, 1);

        assertThatThrownBy(ItemFeatureSet.on(db.jdbi()).limit(1)::run).hasMessageContaining("(id = 1) comes twice");
    }
}
