package dev.featwright.conformance.application;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureCompute;
import dev.featwright.conformance.support.ItemFeatureDao;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import java.util.stream.Stream;

/** The calls of an application, which must work however it hands over its connections. */
final class Routine {

    private Routine() {}

    /** Expects a source of 30 items and no feature table, and leaves all 30 stored. */
    static void perform(Pipeline<Item, ItemFeatures, ItemFeatureDao> whole) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = whole.chunkSize(4);
        ItemFeatureDao dao = pipeline.dao();

        pipeline.validate();
        assertThat(pipeline.plan().refusal()).isEmpty();
        assertThat(counts(pipeline.from("SELECT id, label, 0 AS price FROM raw_items WHERE id <= ?", 10)
                        .run()))
                .isEqualTo("10 fetched, 10 inserted");
        assertThat(counts(pipeline.limit(10).run())).isEqualTo("10 fetched, 10 inserted");
        failureOf(
                Stage.COMPUTE,
                pipeline.from("SELECT id, label, 29 - price AS price FROM raw_items")
                        .fetch(Fetch.ALL)::run);
        assertThat(dao.upsert(dao.fetchDelta().map(ItemFeatureCompute::compute)).inserted())
                .isEqualTo(10);
        assertThat(dao.delete(30)).isTrue();
        assertThat(counts(pipeline.fetch(Fetch.ALL).run()))
                .isEqualTo("30 fetched, 1 inserted, 10 updated, 19 unchanged");
        try (Stream<ItemFeatures> rows = dao.stream()) {
            assertThat(rows.limit(2).map(row -> dao.find(row.id()).orElseThrow()))
                    .isEqualTo(Items.upTo(2));
        }
    }

    /** Also sees, on another connection, that the rows are committed. */
    static void perform(Db db, Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline) {
        Items.create(db, 30);
        perform(pipeline);
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(30));
    }
}
