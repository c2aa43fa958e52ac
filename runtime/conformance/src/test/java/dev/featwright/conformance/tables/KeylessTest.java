package dev.featwright.conformance.tables;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.Stage;
import dev.featwright.runtime.Write;
import java.util.List;

class KeylessTest {

    @FeatureSet(
            key = {},
            source = "SELECT price FROM raw_items ORDER BY id DESC")
    record Reading(double price) {
        @Feature
        int parity() {
            return (int) price % 2;
        }
    }

    @OnEveryDatabase
    void mustSayHowToWrite(Db db) {
        Items.create(db, 3);
        Pipeline<?, ?, ?> pipeline = ReadingFeatureSet.on(db.jdbi());

        assertThat(failureOf(Stage.PLAN, pipeline::run))
                .hasMessageContainingAll("no key", "Write.INSERT", "Write.OVERWRITE");
        assertThat(failureOf(Stage.PLAN, pipeline.write(Write.INSERT).fetch(Fetch.AFTER_MAX_KEY)::run))
                .hasMessageContaining("with a key of one");
        assertThat(db.layout().hasTable("reading_features")).isFalse();
    }

    @OnEveryDatabase
    void appendsAndOverwritesRowsThatRepeat(Db db) {
        Items.create(db, 3);
        Pipeline<Reading, ReadingFeatures, ReadingFeatureDao> pipeline = ReadingFeatureSet.on(db.jdbi());
        ReadingFeatureDao dao = pipeline.dao();

        assertThat(counts(pipeline.write(Write.INSERT).run())).isEqualTo("3 fetched, 3 inserted");
        assertThat(counts(pipeline.write(Write.INSERT).limit(1).run())).isEqualTo("1 fetched, 1 inserted");
        assertThat(dao.insert(List.of(new ReadingFeatures(7))).inserted()).isEqualTo(1);
        assertThat(dao.stream().map(ReadingFeatures::parity)).containsExactlyInAnyOrder(1, 0, 1, 1, 7);

        assertThat(counts(pipeline.write(Write.OVERWRITE).run())).isEqualTo("3 fetched, 3 inserted, 5 deleted");
        assertThat(dao.stream().map(ReadingFeatures::parity)).containsExactlyInAnyOrder(1, 0, 1);
        assertThat(dao.fetchAll()).containsExactly(new Reading(3), new Reading(2), new Reading(1));
    }
}
