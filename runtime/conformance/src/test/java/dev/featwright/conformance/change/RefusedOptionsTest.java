package dev.featwright.conformance.change;

import static dev.featwright.conformance.support.Failures.failureOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.Merge;
import dev.featwright.conformance.application.Charges;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureDao;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.FeatwrightException;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;

class RefusedOptionsTest {

    @FeatureSet(
            key = {},
            source = "raw_items")
    record KeylessPrice(@Feature double price) {}

    @FeatureSet(key = "label", source = "raw_items")
    record UnidentifiedPrice(
            String label, @Feature(merge = Merge.SUM) double price) {}

    @FeatureSet(
            key = {"id", "label"},
            source = "raw_items")
    record LabelledPrice(long id, String label, @Feature double price) {}

    @FeatureSet(
            key = "id",
            updatedAt = "changed_on",
            source = "SELECT id, price, '2024-05-01' AS changed_on FROM raw_items")
    record DatedPrice(long id, LocalDate changedOn, @Feature double price) {}

    /** A run and the start-up check give the same reason, before anything is created. */
    private static void assertRefused(Db db, Pipeline<?, ?, ?> pipeline, String... words) {
        FeatwrightException refusal = failureOf(Stage.PLAN, pipeline::run);

        assertThat(refusal).hasMessageContainingAll(words);
        assertThat(failureOf(Stage.PLAN, pipeline::validate)).hasMessage(refusal.getMessage());
        assertThat(db.layout().hasTable(refusal.report().table())).isFalse();
        assertThat(db.layout().hasTable("featwright_tables")).isFalse();
    }

    @OnEveryDatabase
    void deletingNeedsTheWholeSource(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> items = Items.create(db, 3);
        Pipeline<Item, ItemFeatures, ItemFeatureDao> overwrite = items.write(Write.OVERWRITE);

        assertRefused(db, items.prune(true).limit(100), "prune cannot have a limit");
        assertRefused(db, overwrite.limit(100), "OVERWRITE cannot have a limit");
        assertRefused(db, overwrite.commitEvery(1), "OVERWRITE cannot have commitEvery");
        assertRefused(db, overwrite.fetch(Fetch.AFTER_MAX_KEY), "whole source", "AFTER_MAX_KEY");
        assertRefused(db, overwrite.fetch(Fetch.sinceWatermark(0)), "whole source", "sinceWatermark");
    }

    @OnEveryDatabase
    void anEmptySourceDeletesNothingUnlessThatIsAllowed(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> items = Items.create(db, 3);

        for (Pipeline<Item, ItemFeatures, ItemFeatureDao> deleting :
                List.of(items.prune(true), items.write(Write.OVERWRITE))) {
            items.run();
            assertThat(deleting.plan().refusal()).isEmpty();
            Pipeline<Item, ItemFeatures, ItemFeatureDao> empty = deleting.from("SELECT * FROM raw_items WHERE id < 0");

            assertThat(empty.plan().refusal().orElseThrow()).contains("source is empty");
            assertThat(failureOf(Stage.WRITE, empty::run))
                    .hasMessageContainingAll("source is empty", "allowEmptySource(true)");
            assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
            assertThat(empty.allowEmptySource(true).run().deleted()).isEqualTo(3);
            assertThat(Items.stored(db)).isEmpty();
        }
    }

    @OnEveryDatabase
    void aKeylessSetCannotMatchRows(Db db) {
        Items.create(db, 3);
        Pipeline<?, ?, ?> keyless = KeylessPriceFeatureSet.on(db.jdbi());

        assertRefused(db, keyless, "has no key", "Write.INSERT", "Write.OVERWRITE");
        assertRefused(db, keyless.write(Write.INSERT).prune(true), "no key to prune by");
        assertRefused(db, keyless.write(Write.INSERT).commitEvery(1), "where to resume");
    }

    @OnEveryDatabase
    void totalsNeedAnEventId(Db db) {
        Items.create(db, 3);

        assertRefused(db, UnidentifiedPriceFeatureSet.on(db.jdbi()), "no eventId", "dao().upsert");
    }

    @OnEveryDatabase
    void afterMaxKeyNeedsOneKeyColumnAndNoMerges(Db db) {
        Items.create(db, 3);

        assertRefused(db, LabelledPriceFeatureSet.on(db.jdbi()).fetch(Fetch.AFTER_MAX_KEY), "AFTER_MAX_KEY needs");
        assertRefused(db, Charges.create(db, "(1, 'a', 1)").fetch(Fetch.AFTER_MAX_KEY), "does not merge");
    }

    @OnEveryDatabase
    void aWatermarkNeedsAColumnThatSuitsItsLookback(Db db) {
        Fetch minute = Fetch.sinceWatermark(Duration.ofMinutes(1));

        assertRefused(db, Items.create(db, 3).fetch(minute), "needs updatedAt, eventTime, or an eventId");
        assertRefused(db, Charges.create(db, "(1, 'a', 1)").fetch(minute), "\"id\" is an integer");
        assertRefused(
                db, DatedPriceFeatureSet.on(db.jdbi()).fetch(Fetch.sinceWatermark(1)), "\"changed_on\" is a time");
    }
}
