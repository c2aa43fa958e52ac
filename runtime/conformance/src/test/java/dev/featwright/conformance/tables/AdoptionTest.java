package dev.featwright.conformance.tables;

import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureIndex;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Fetch;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import java.util.List;
import org.jdbi.v3.core.Handle;

class AdoptionTest {

    @FeatureSet(
            key = "id",
            source = "raw_items",
            indexes = {@FeatureIndex({"a", "b"}), @FeatureIndex({"b", "a"})})
    record Pair(int id) {
        @Feature
        int a() {
            return -id;
        }

        @Feature
        short b() {
            return (short) (10 * id);
        }
    }

    @FeatureSet(key = "id", source = "raw_items", table = "item_features", indexes = @FeatureIndex("tag"))
    record IndexedItem(long id, String label) {
        @Feature
        String tag() {
            return "#" + label;
        }
    }

    @OnEveryDatabase
    void keepsAnExtraColumnAndMatchesIndexesByTheirColumns(Db db) {
        Items.create(db, 2);
        db.execute(
                "CREATE TABLE pair_features (note VARCHAR(9), b SMALLINT, a INTEGER, id INTEGER PRIMARY KEY)",
                "CREATE INDEX mine ON pair_features (a, b)",
                "INSERT INTO pair_features VALUES ('kept', 0, 0, 1)");
        Pipeline<?, ?, ?> pipeline = PairFeatureSet.on(db.jdbi()).fetch(Fetch.ALL);

        RunReport report = pipeline.run();

        assertThat(report.tableCreated()).isFalse();
        assertThat(report.extraColumns()).containsExactly("note");
        assertThat(report.indexesAdded()).containsExactly("(b, a)");
        assertThat(db.rows("SELECT id, a, b, note FROM pair_features ORDER BY id"))
                .containsExactly("1|-1|10|kept", "2|-2|20|null");
        assertThat(pipeline.run().indexesAdded()).isEmpty();
        assertThat(db.layout().indexes("pair_features")).containsOnlyOnce("a,b", "b,a");
    }

    @OnEveryDatabase
    void adoptsWiderIntegersAndAUniqueIndexForAKey(Db db) {
        Items.create(db, 2);
        db.execute(
                "CREATE TABLE pair_features (id BIGINT, a BIGINT, b INTEGER, note VARCHAR(9) NOT NULL DEFAULT 'none')",
                "CREATE UNIQUE INDEX mine ON pair_features (id)");

        assertThat(counts(PairFeatureSet.on(db.jdbi()).run())).isEqualTo("2 fetched, 2 inserted");
        assertThat(db.rows("SELECT id, a, b, note FROM pair_features ORDER BY id"))
                .containsExactly("1|-1|10|none", "2|-2|20|none");
        assertThat(PairFeatureDao.on(db.jdbi()).find(2)).contains(new PairFeatures(2, -2, (short) 20));
    }

    @OnEveryDatabase
    void createsTheIndexesOfEachNewTable(Db db) {
        Items.create(db, 2);

        for (String table : List.of("pair_features", "other")) {
            assertThat(PairFeatureSet.on(db.jdbi()).into(table).run().indexesAdded())
                    .containsExactly("(a, b)", "(b, a)");
            assertThat(db.layout().indexes(table)).containsOnlyOnce("a,b", "b,a");
        }
    }

    @OnEveryDatabase
    void aKeptConnectionNoticesWhatOthersDidToTheSchema(Db db) {
        Items.create(db, 2);
        try (Handle handle = db.jdbi().open()) {
            Pipeline<?, ?, ?> pipeline = PairFeatureSet.on(handle);
            db.apply(pipeline.plan().ddl());
            assertThat(pipeline.run().tableCreated()).isFalse();

            db.execute("DROP TABLE pair_features");
            assertThat(pipeline.run().tableCreated()).isTrue();

            db.execute("CREATE UNIQUE INDEX other ON pair_features (a)");
            assertThat(pipeline.plan().refusal().orElseThrow()).contains("unique index on (a)");
        }
    }

    @OnEveryDatabase
    void indexesATextFeatureThatWasCreatedUnbounded(Db db) {
        Items.create(db, 2).run();
        Pipeline<?, ?, ?> later = IndexedItemFeatureSet.on(db.jdbi()).fetch(Fetch.ALL);

        assertThat(later.run().indexesAdded()).containsExactly("(tag)");
        assertThat(later.run().indexesAdded()).isEmpty();
        assertThat(db.layout().indexes("item_features")).containsOnlyOnce("tag");
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(2));
    }
}
