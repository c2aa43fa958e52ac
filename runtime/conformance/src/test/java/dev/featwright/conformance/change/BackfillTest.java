package dev.featwright.conformance.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.PastRun;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Plan;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.SupersededException;
import java.util.List;
import java.util.stream.IntStream;

class BackfillTest {

    @FeatureSet(key = "id", source = "items", table = "item_features")
    record Item(long id, int price) {
        @Feature
        int taxed() {
            return price + 1;
        }

        @Feature
        int doubled() {
            return price * 2;
        }
    }

    @FeatureSet(key = "id", source = "items", table = "item_features")
    record EditedItem(long id, int price) {
        @Feature
        int taxed() {
            return price + 2;
        }

        @Feature
        int doubled() {
            // Only this comment differs from the first version.
            return price * 2;
        }
    }

    @FeatureSet(key = "id", source = "items", table = "item_features")
    record WiderItem(long id, int price) {
        @Feature
        int taxed() {
            return price + 1;
        }

        @Feature
        double share() {
            return 1.0 / (price - 10);
        }
    }

    @FeatureSet(key = "id", source = "items", table = "item_features")
    record NarrowerItem(long id, int price) {
        @Feature
        int taxed() {
            return price + 1;
        }
    }

    @FeatureSet(key = "id", source = "items", table = "item_features")
    record RetrainedItem(long id, int price) {
        @Feature(version = 2)
        int taxed() {
            return price + 1;
        }
    }

    @FeatureSet(key = "id", source = "items", table = "item_features")
    record Stranger(long id, @Feature int price) {}

    @FeatureSet(key = "id", source = "SELECT * FROM items WHERE id > 5", table = "item_features")
    record Refund(long id, int price) {
        @Feature
        int taxed() {
            return -price;
        }
    }

    private static void runTenItems(Db db) {
        db.execute("CREATE TABLE items (id BIGINT, price INTEGER)");
        IntStream.rangeClosed(1, 10)
                .forEach(id -> db.execute("INSERT INTO items VALUES (" + id + ", " + id * 10 + ")"));
        ItemFeatureSet.on(db.jdbi()).run();
    }

    private static List<String> taxes(Db db) {
        return db.rows("SELECT taxed - id * 10 FROM item_features ORDER BY id");
    }

    @OnEveryDatabase
    void aBackfillStopsAndResumes(Db db) {
        runTenItems(db);
        Pipeline<EditedItem, EditedItemFeatures, EditedItemFeatureDao> edited =
                EditedItemFeatureSet.on(db.jdbi()).limit(4);

        Plan<EditedItemFeatures> plan = edited.plan();
        List<RunReport> runs = List.of(edited.run(), edited.run(), edited.run(), edited.run());

        assertThat(plan.changedFeatures()).containsExactly("taxed");
        assertThat(plan.staleRows()).isEqualTo(10);
        assertThat(runs).extracting(RunReport::updated).containsExactly(4L, 4L, 2L, 0L);
        assertThat(runs).extracting(RunReport::stale).containsExactly(6L, 2L, 0L, 0L);
        assertThat(runs)
                .extracting(run -> run.changedFeatures().toString())
                .containsExactly("[taxed]", "[taxed]", "[taxed]", "[]");
        assertThat(taxes(db)).hasSize(10).containsOnly("2");
    }

    @OnEveryDatabase
    void commitsSurviveAFailure(Db db) {
        runTenItems(db);
        Pipeline<EditedItem, EditedItemFeatures, EditedItemFeatureDao> edited =
                EditedItemFeatureSet.on(db.jdbi()).commitEvery(3);

        assertThatThrownBy(() -> edited.listener(chunk -> failInThirdChunk(chunk.number()))
                        .run())
                .isInstanceOfSatisfying(
                        FeatwrightException.class,
                        e -> assertThat(e.report().updated()).isEqualTo(6));

        assertThat(taxes(db)).filteredOn("2"::equals).hasSize(6);
        assertThat(edited.run().updated()).isEqualTo(4);
        assertThat(edited.history()).extracting(PastRun::updated).containsExactly(4L, 6L, 0L);
        assertThat(edited.history().get(1).failure()).get().asString().contains("the third chunk");
    }

    private static void failInThirdChunk(long number) {
        if (number == 3) {
            throw new IllegalStateException("the third chunk");
        }
    }

    @OnEveryDatabase
    void anOldDeploymentStopsButItsUpsertIsRedone(Db db) {
        runTenItems(db);
        EditedItemFeatureSet.on(db.jdbi()).run();

        assertThatThrownBy(ItemFeatureSet.on(db.jdbi())::run)
                .isInstanceOf(SupersededException.class)
                .hasMessageContainingAll("superseded", "taxed", "OnChange.REVERT");
        ItemFeatureSet.on(db.jdbi()).validate();
        ItemFeatureDao.on(db.jdbi()).upsert(List.of(ItemFeatureCompute.compute(new Item(3, 30))));
        assertThat(taxes(db)).filteredOn("1"::equals).hasSize(1);

        assertThat(EditedItemFeatureSet.on(db.jdbi())
                        .fetch(Fetch.AFTER_MAX_KEY)
                        .run()
                        .updated())
                .isEqualTo(1);
        assertThat(ItemFeatureSet.on(db.jdbi()).onChange(OnChange.REVERT).run().updated())
                .isEqualTo(10);
        assertThat(taxes(db)).containsOnly("1");
        assertThatThrownBy(EditedItemFeatureSet.on(db.jdbi())::run).hasMessageContaining("superseded");
    }

    @OnEveryDatabase
    void deferringTakesOnlyNewRowsAndTellsUnfilledFromNaN(Db db) {
        runTenItems(db);
        db.execute("INSERT INTO items VALUES (11, 10)");
        Pipeline<WiderItem, WiderItemFeatures, WiderItemFeatureDao> wider = WiderItemFeatureSet.on(db.jdbi());

        RunReport deferred = wider.onChange(OnChange.DEFER).run();

        assertThat(List.of(deferred.inserted(), deferred.updated(), deferred.stale()))
                .containsExactly(1L, 0L, 10L);
        assertThat(wider.dao().find(11).orElseThrow().share()).isNaN();
        assertThatThrownBy(() -> wider.dao().find(2)).hasMessageContainingAll("id = 2", "\"share\"", "not filled yet");
        assertThat(wider.run().updated()).isEqualTo(10);
        assertThat(wider.dao().find(2).orElseThrow().share()).isEqualTo(0.1);
    }

    @OnEveryDatabase
    void acceptedRowsStayUntilTheNextChange(Db db) {
        runTenItems(db);

        assertThat(EditedItemFeatureSet.on(db.jdbi())
                        .onChange(OnChange.ACCEPT)
                        .run()
                        .stale())
                .isZero();
        assertThat(EditedItemFeatureSet.on(db.jdbi()).run().fetched()).isZero();
        assertThat(taxes(db)).containsOnly("1");
        assertThat(RetrainedItemFeatureSet.on(db.jdbi()).run().updated()).isEqualTo(10);
    }

    @OnEveryDatabase
    void removingAFeatureRedoesNothingAndRaisingAVersionRedoesAll(Db db) {
        runTenItems(db);

        RunReport narrower = NarrowerItemFeatureSet.on(db.jdbi()).run();
        RunReport retrained = RetrainedItemFeatureSet.on(db.jdbi()).run();

        assertThat(narrower.fetched()).isZero();
        assertThat(narrower.extraColumns()).containsExactly("doubled");
        assertThat(retrained.changedFeatures()).containsExactly("taxed");
        assertThat(retrained.updated()).isEqualTo(10);
    }

    @OnEveryDatabase
    void staleRowsThatTheSourceLostAreKeptAndCounted(Db db) {
        runTenItems(db);
        db.execute("DELETE FROM items WHERE id > 8");
        Pipeline<EditedItem, EditedItemFeatures, EditedItemFeatureDao> edited = EditedItemFeatureSet.on(db.jdbi());

        assertThat(List.of(edited.run().stale(), edited.run().stale())).containsExactly(2L, 2L);
        RunReport pruned = edited.prune(true).run();

        assertThat(List.of(pruned.deleted(), pruned.stale(), db.count("item_features")))
                .containsExactly(2L, 0L, 8L);
    }

    @OnEveryDatabase
    void aTableBelongsToOneSetUntilItIsEmptied(Db db) {
        runTenItems(db);

        assertThatThrownBy(StrangerFeatureSet.on(db.jdbi())::run).hasMessageContainingAll("belongs to", "Item");
        db.execute("DELETE FROM item_features");

        assertThat(StrangerFeatureSet.on(db.jdbi()).run().inserted()).isEqualTo(10);
    }

    @OnEveryDatabase
    void aNewerFormatIsRefused(Db db) {
        runTenItems(db);
        db.execute("UPDATE featwright_tables SET format_version = 2");

        assertThatThrownBy(ItemFeatureSet.on(db.jdbi())::run).hasMessageContainingAll("format 2", "Upgrade");
    }

    @OnEveryDatabase
    void oneFeatureNameDoesNotMakeAnotherSetTheOwner(Db db) {
        runTenItems(db);

        assertThatThrownBy(RefundFeatureSet.on(db.jdbi())::run).hasMessageContaining("belongs to");
    }

    @OnEveryDatabase
    void acceptingSaysNothingOfWhatOlderLogicWritesLater(Db db) {
        runTenItems(db);
        EditedItemFeatureSet.on(db.jdbi()).run();
        RetrainedItemFeatureSet.on(db.jdbi()).onChange(OnChange.ACCEPT).run();

        ItemFeatureDao.on(db.jdbi()).upsert(List.of(new ItemFeatures(3, 0, 0)));

        assertThat(RetrainedItemFeatureSet.on(db.jdbi()).run().updated()).isEqualTo(1);
    }
}
