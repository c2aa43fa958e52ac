package dev.featwright.conformance.tables;

import static dev.featwright.conformance.support.Failures.failureOf;
import static dev.featwright.conformance.support.Reports.counts;
import static org.assertj.core.api.Assertions.assertThat;

import dev.featwright.Feature;
import dev.featwright.FeatureIndex;
import dev.featwright.FeatureSet;
import dev.featwright.conformance.support.Db;
import dev.featwright.conformance.support.Item;
import dev.featwright.conformance.support.ItemFeatureDao;
import dev.featwright.conformance.support.ItemFeatures;
import dev.featwright.conformance.support.Items;
import dev.featwright.conformance.support.OnEveryDatabase;
import dev.featwright.runtime.Pipeline;
import dev.featwright.runtime.RunReport;
import dev.featwright.runtime.Stage;
import dev.featwright.testservers.Engine;
import java.nio.file.Path;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.io.TempDir;

class IntoTest {

    @FeatureSet(key = "id", source = "raw_items", indexes = @FeatureIndex("price"))
    record Priced(long id, @Feature double price) {}

    @OnEveryDatabase
    void writesToAnotherTable(Db db) {
        Pipeline<Item, ItemFeatures, ItemFeatureDao> pipeline =
                Items.create(db, 2).into("\"Odd name\"");

        pipeline.run();
        Items.add(db, 3, 3);

        assertThat(counts(pipeline.run())).isEqualTo("1 fetched, 1 inserted");
        assertThat(Items.stored(db, db.pick("\"Odd name\"", "\"Odd name\"", "`Odd name`")))
                .isEqualTo(Items.upTo(3));
        assertThat(pipeline.dao().count()).isEqualTo(3);
        assertThat(db.layout().hasTable("item_features")).isFalse();
    }

    @OnEveryDatabase
    void keepsTablesOfOneNameInTwoSchemasApart(Db db, @TempDir Path folder) {
        Items.create(db, 3);
        String schema = db.database().name() + "_2";
        try (Handle handle = db.jdbi().open()) {
            String attach = "ATTACH '" + folder.resolve("other.db") + "' AS " + schema;
            Db.executeOn(handle.getConnection(), db.pick(attach, "CREATE SCHEMA " + schema, "CREATE SCHEMA " + schema));
            Pipeline<Priced, PricedFeatures, PricedFeatureDao> here = PricedFeatureSet.on(handle);
            Pipeline<Priced, PricedFeatures, PricedFeatureDao> there = here.into(schema + ".priced_features");
            here.limit(1).run();

            RunReport first = there.limit(2).run();
            RunReport second = there.run();

            assertThat(first.tableCreated()).isTrue();
            assertThat(first.indexesAdded()).containsExactly("(price)");
            assertThat(second.indexesAdded()).isEmpty();
            assertThat(counts(second)).isEqualTo("1 fetched, 1 inserted");
            assertThat(Db.rowsOn(handle.getConnection(), "SELECT id FROM " + schema + ".priced_features ORDER BY id"))
                    .containsExactly("1", "2", "3");
            assertThat(there.dao().find(3)).contains(new PricedFeatures(3, 3));
            assertThat(db.count("priced_features")).isEqualTo(1);
        } finally {
            // There a schema is a database, which would outlive the test's own.
            if (db.engine() == Engine.MARIADB || db.engine() == Engine.MYSQL) {
                db.execute("DROP SCHEMA IF EXISTS " + schema);
            }
        }
    }

    @OnEveryDatabase
    void refusesANameThatCannotBeUsed(Db db) {
        Pipeline<?, ?, ?> pipeline = Items.create(db, 2);

        assertThat(failureOf(Stage.PLAN, pipeline.into("two words")::run)).hasMessageContaining("not a table name");
        assertThat(failureOf(Stage.PLAN, pipeline.into("t".repeat(64))::run)).hasMessageContaining("63");
        assertThat(failureOf(Stage.DDL, pipeline.into("nowhere.features")::run)).hasMessageContaining("nowhere");
    }
}
