package dev.featwright.conformance.targets;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureDao;
import dev.featwright.conformance.support.ItemFeatureSet;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.Mirror;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Status;
import dev.featwright.runtime.TargetReport;
import dev.featwright.runtime.Write;
import java.util.List;
import java.util.Map;
import java.util.Optional;

class TargetsTest {

    @FeatureSet(key = "id", table = "item_features", source = "raw_items")
    record WiderItem(long id, String label, double price) {
        @Feature
        double doubled() {
            return 2 * price;
        }

        @Feature
        String tag() {
            return "#" + label;
        }

        @Feature
        long next() {
            return id + 1;
        }
    }

    @FeatureSet(
            key = {},
            source = "SELECT price FROM raw_items ORDER BY id")
    record Price(@Feature double price) {}

    @FeatureSet(
            key = "owner",
            eventTime = "moment",
            source = "SELECT id % 2 AS owner, id AS moment, price FROM raw_items")
    record Quote(long owner, long moment, @Feature double price) {}

    private final Mirror mirror = new Mirror("mirror", true);

    @OnEveryDatabase
    void getsEveryRowOnceAndThenOnlyWhatChanged(Db db) {
        Pipeline<?, ?, ?> pipeline =
                Items.create(db, 3).fetch(Fetch.ALL).prune(true).to(mirror);

        assertThat(pipeline.run().toString()).contains("mirror: all 3 rows written");
        assertThat(pipeline.run().toString()).contains("mirror: up to date");
        db.execute("UPDATE raw_items SET price = 7 WHERE id = 2", "DELETE FROM raw_items WHERE id = 1");
        Items.add(db, 4, 4);
        assertThat(pipeline.run().targets()).containsExactly(new TargetReport("mirror", false, 2, 1, Optional.empty()));

        assertThat(mirror.takeDeliveries())
                .containsExactly(
                        "all [1|2.0|#item 1, 2|4.0|#item 2, 3|6.0|#item 3]", "+[2|14.0|#item 2, 4|8.0|#item 4] -[1]");
        assertThat(db.count("featwright_changes")).isZero();
    }

    @OnEveryDatabase
    void lagsThroughAnOutageAndCatchesUp(Db db) {
        Mirror other = new Mirror("other", true);
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline =
                Items.create(db, 2).to(mirror, other);
        pipeline.run();
        mirror.takeDeliveries();

        mirror.suffer(Mirror.Outage.BEFORE_COMMIT);
        Items.add(db, 3, 3);
        assertThat(pipeline.run().toString()).contains("1 inserted", "mirror lags: It is down.", "other: 1 written");
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
        assertThat(pipeline.status().targets())
                .extracting(Status.TargetStatus::lags)
                .containsExactly(true, false);

        mirror.suffer(Mirror.Outage.AFTER_COMMIT);
        pipeline.dao().delete(1L);
        mirror.suffer(Mirror.Outage.NONE);
        pipeline.dao().upsert(List.of(new ItemFeatures(3, 0, "x")));

        assertThat(mirror.takeDeliveries()).containsExactly("+[3|6.0|#item 3] -[1]", "+[3|0.0|x] -[1]");
        other.assertEqualTo(pipeline);
        assertThat(db.count("featwright_changes")).isZero();
    }

    @OnEveryDatabase
    void learnsOfWritersThatDoNotKnowIt(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> plain = Items.create(db, 2);
        plain.to(mirror).run();

        Items.add(db, 3, 1200);
        plain.chunkSize(100).commitEvery(500).run();
        plain.dao().upsert(List.of(new ItemFeatures(100, 1, "x"), Items.features(2)));
        plain.dao().delete(1L);

        assertThat(plain.chunkSize(98).to(mirror).publish())
                .containsExactly(new TargetReport("mirror", false, 1198, 1, Optional.empty()));
        mirror.assertEqualTo(plain);
    }

    @OnEveryDatabase
    void neverSeesWhatIsNotCommitted(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 1).to(mirror);
        pipeline.run();
        mirror.takeDeliveries();
        Items.add(db, 2, 2);

        db.jdbi().useTransaction(handle -> {
            assertThat(ItemFeatureSet.on(handle).to(mirror).run().toString()).contains("mirror lags", "publish()");
            handle.rollback();
        });
        db.execute("INSERT INTO raw_items VALUES (3, 'bad', -1)");
        failureOf(Stage.COMPUTE, pipeline.chunkSize(1)::run);
        pipeline.publish();
        assertThat(mirror.takeDeliveries()).isEmpty();

        db.jdbi().useTransaction(handle -> ItemFeatureSet.on(handle).limit(1).run());
        pipeline.publish();
        assertThat(mirror.takeDeliveries()).containsExactly("+[2|4.0|#item 2] -[]");
    }

    @OnEveryDatabase
    void getsEveryRowAgainWhereChangesWouldNotDo(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 2).to(mirror);
        pipeline.run();
        mirror.takeDeliveries();

        mirror.flush();
        pipeline.run();
        db.execute("DELETE FROM raw_items WHERE id = 1", "DROP TABLE item_features");
        pipeline.run();
        db.execute("UPDATE raw_items SET id = 3");
        pipeline.write(Write.OVERWRITE).run();
        db.execute("DELETE FROM item_features");
        assertThat(pipeline.status().targets())
                .extracting(Status.TargetStatus::lags)
                .containsExactly(true);
        pipeline.publish();
        pipeline.publish();
        WiderItemFeatureSet.on(db.jdbi()).to(mirror).run();

        assertThat(mirror.takeDeliveries())
                .containsExactly(
                        "all [1|2.0|#item 1, 2|4.0|#item 2]",
                        "all [2|4.0|#item 2]",
                        "all [3|4.0|#item 2]",
                        "all []",
                        "all [3|4.0|#item 2|4]");
    }

    @OnEveryDatabase
    void oneThatTakesNoChangesIsRewrittenOnlyAfterSome(Db db) {
        Mirror whole = new Mirror("whole", false);
        Pipeline<?, ?, ?> plain = Items.create(db, 1).fetch(Fetch.ALL);
        plain.to(whole).run();
        plain.to(whole).run();
        Items.add(db, 2, 2);
        plain.run();
        assertThat(db.count("featwright_changes")).isZero();
        plain.to(whole).run();

        assertThat(whole.takeDeliveries()).containsExactly("all [1|2.0|#item 1]", "all [1|2.0|#item 1, 2|4.0|#item 2]");
    }

    @OnEveryDatabase
    void costsNothingOnceItIsForgottenOrFarBehind(Db db) {
        Pipeline<?, ?, ?> plain = Items.create(db, 1);
        plain.to(mirror).run();
        Items.add(db, 2, 2);
        plain.run();
        assertThat(db.count("featwright_changes")).isEqualTo(1);

        db.execute("UPDATE featwright_targets SET backlog = 10000001");
        Items.add(db, 3, 3);
        plain.run();
        assertThat(db.count("featwright_changes")).isZero();
        assertThat(plain.to(mirror).publish())
                .containsExactly(new TargetReport("mirror", true, 3, 0, Optional.empty()));

        Items.add(db, 4, 4);
        plain.run();
        assertThat(plain.forgetTarget("mirror")).isTrue();
        assertThat(plain.forgetTarget("mirror")).isFalse();
        Items.add(db, 5, 5);
        assertThat(plain.run().sql()).noneMatch(sql -> sql.contains("featwright_changes"));
        assertThat(db.count("featwright_changes")).isZero();
    }

    @OnEveryDatabase
    void getsTheAppendedRowsOfASetWithoutAKey(Db db) {
        Items.create(db, 2);
        Pipeline<?, ?, ?> pipeline =
                PriceFeatureSet.on(db.jdbi()).write(Write.INSERT).to(mirror);

        pipeline.limit(1).run();
        pipeline.run();

        assertThat(mirror.takeDeliveries()).containsExactly("all [1.0]", "+[1.0, 2.0] -[]");
    }

    @OnEveryDatabase
    void losesAllTheHistoryOfADeletedKey(Db db) {
        Items.create(db, 5);
        Pipeline<Quote, QuoteFeatures, QuoteFeatureDao> pipeline =
                QuoteFeatureSet.on(db.jdbi()).to(mirror);
        pipeline.run();
        mirror.takeDeliveries();

        pipeline.dao().delete(1L);

        assertThat(mirror.takeDeliveries()).containsExactly("+[] -[1|1, 1|3, 1|5]");
    }

    @OnEveryDatabase
    void fillsTheManualsCacheAgainAfterARestart(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = Items.create(db, 2);
        TagCache cache = new TagCache();

        RunReport report = pipeline.to(cache).run();
        List<TargetReport> deliveries = report.targets();
        pipeline.to(cache).dao().delete(1L);
        TagCache restarted = new TagCache();
        pipeline.to(restarted).publish();

        assertThat(deliveries).hasToString("[tag cache: all 2 rows written]");
        assertThat(cache.tags).isEqualTo(Map.of(2L, "#item 2")).isEqualTo(restarted.tags);
    }

    @OnEveryDatabase
    void saysWhenThereIsNoTableToFollow(Db db) {
        assertThat(Items.create(db, 1).to(mirror).publish().toString()).contains("lags", "Run the pipeline first");
    }
}
