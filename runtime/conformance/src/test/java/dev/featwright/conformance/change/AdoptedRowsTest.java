package dev.featwright.conformance.change;

import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureDao;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.OnChange;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;

/** Nothing says which logic computed the rows of a table that was filled by other means. */
class AdoptedRowsTest {

    private static Pipeline<Item, ItemFeatures, ItemFeatureDao> adopting(Db db) {
        db.execute(
                "CREATE TABLE item_features (id BIGINT PRIMARY KEY, doubled DOUBLE PRECISION, tag "
                        + db.pick("TEXT", "TEXT", "LONGTEXT") + ")",
                "INSERT INTO item_features VALUES (1, 99, 'old'), (2, 4, '#item 2')");
        return Items.create(db, 3);
    }

    @OnEveryDatabase
    void theyAreBackfilledByDefault(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = adopting(db);

        assertThat(pipeline.plan().staleRows()).isEqualTo(2);
        assertThat(counts(pipeline.run())).isEqualTo("3 fetched, 1 inserted, 2 updated");
        assertThat(Items.stored(db)).isEqualTo(Items.upTo(3));
        assertThat(pipeline.run().fetched()).isZero();
    }

    @OnEveryDatabase
    void acceptKeepsThemForLaterRunsToo(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline = adopting(db);

        RunReport accepted = pipeline.onChange(OnChange.ACCEPT).run();

        assertThat(counts(accepted)).isEqualTo("1 fetched, 1 inserted");
        assertThat(accepted.stale()).isZero();
        assertThat(pipeline.run().fetched()).isZero();
        assertThat(pipeline.dao().stream())
                .containsExactly(new ItemFeatures(1, 99, "old"), Items.features(2), Items.features(3));
    }
}
